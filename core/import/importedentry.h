#pragma once

#include "core/agents/knownagents.h"
#include "core/config/edit/entrychange.h"

namespace patchbay {

/// A server that was found in a snippet or in another agent's config, in Hermes' terms.
struct ImportedEntry
{
    DraftEdit edit{};
    QList<Message> notes{}; ///< What was left out, or needs a look.
    /// The keys that lead to it in its source, such as {"mcpServers", "github"}.
    QStringList path{};
    /// Patterns, as in a filter, for the tools that the source was told to ask about before each call.
    QStringList asks{};
    /// Why taking it out of its agent, and serving it from Patchbay, would not leave that agent with the same tools
    /// under the same guards: it is only for one project, it gets a value from the agent (`${input:…}`, `envFile`), a
    /// rule for it has no equivalent, …
    std::optional<Message> mustStay{};
};

/// Fails if there is none. Here and below, an entry that starts Patchbay itself is passed over.
Result<QList<ImportedEntry>> readImport(const QString &text);
/// Blocks. The file is only read.
Result<QList<ImportedEntry>> readImportFile(const QString &path);
/// The servers in a known agent's config, whose bytes are given; it reads companion files itself. Blocks. Having none,
/// or being blank, is no error. Entries that are no MCP servers (Goose's built-ins, Zed's extensions) are passed over.
/// One unusable entry does not fail the others.
Result<QList<ImportedEntry>> readAgentServers(const KnownAgent &agent, const QString &path, const QByteArray &bytes,
                                              const Environment &environment);

/// Outside an access, only `trust: untrusted` makes Patchbay ask before a call. So an entry with `asks` gets that.
ImportedEntry withAsksKept(ImportedEntry entry);

} // namespace patchbay
