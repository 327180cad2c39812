#pragma once

#include "core/config/edit/entrychange.h"

/// An entry as text for a user. No secret is in any of it.
namespace patchbay {

struct EntryPreview
{
    QString target{};        ///< The command that would run, quoted for a shell, or the URL.
    QString yaml{};          ///< The lines that would be added under `mcp_servers`.
    QStringList variables{}; ///< Those that would be set in `.env`.
    QList<Message> problems{};
    bool isRemote = false;
    QString sameAs{}; ///< The entry that is this server already, if that was asked.
    std::optional<SandboxPolicy> sandbox{};

    void serialize(auto &wire)
    {
        wire("target", target, "yaml", yaml, "variables", variables, "problems", problems, "isRemote", isRemote,
             "sameAs", sameAs, "sandbox", sandbox);
    }
};

/// For a new entry. It fails as saving would.
Result<EntryPreview> previewOf(const ConfigContents &contents, const DraftEdit &edit);

/// From the entry as `inverse` would restore it to the entry that `made` gives, as diffLines() marks them.
QStringList maskedDiff(const EntryChange &inverse, const EntryChange &made);

/// The value of the key `name`, with what looks like a secret masked.
YamlValue maskedValue(const QString &name, const YamlValue &value);

enum class EntryFormat { Json, Yaml };

void serialize(auto &wire, EntryFormat)
{
    using enum EntryFormat;
    wire("Json", Json, "Yaml", Yaml);
}

/// For other agents' JSON, or another Hermes' YAML. Each secret becomes a placeholder, which an import asks for. A
/// sandbox is left out, since its paths hold on this machine alone.
QString exportedEntry(const QString &name, const YamlValue &entry, EntryFormat format);

} // namespace patchbay
