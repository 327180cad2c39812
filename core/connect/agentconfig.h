#pragma once

#include "core/agents/knownagents.h"
#include "core/base/result.h"
#include "core/platform/operatingsystem.h"

/// Reads and edits the text of an agent's config. Nothing here touches a file, and empty text stands for a missing one.
/// An edit changes only the bytes that it must, and is refused unless the result means what was wanted. An error names
/// the line and the cause, but neither the file nor any value in it.
namespace patchbay {

inline constexpr QLatin1StringView ownEntryName("patchbay");

/// How an agent starts Patchbay.
struct Launch
{
    QString program{};
    QStringList arguments{};

    /// The values that this option, such as `--home`, is given.
    QStringList valuesOf(const QString &option) const;
    /// As the user would type it in that system's terminal.
    QString commandLine(OperatingSystem system) const;

    bool operator==(const Launch &) const = default;
};

/// What the entry `patchbay` starts. One that has a URL has an empty program.
struct OwnEntry
{
    Launch launch{};
    bool isEnabled = true; ///< False also if a list of the file keeps the agent from loading it.
};

/// Nothing if there is no such entry.
Result<std::optional<OwnEntry>> ownEntryIn(const KnownAgent &agent, const QByteArray &text);

/// Adds the entry, and removes the servers that are named in `takenOut`. An existing entry that starts patchbay-cli
/// gets the new command and what else it needs, is switched on, and keeps the user's other keys. One that starts
/// something else, or has a URL, is refused. If the file lists the only servers that the agent loads, `patchbay` joins
/// that list. Gemini CLI also stops asking about the tools of those servers, so there the edit is refused instead.
Result<QByteArray> connectedText(const KnownAgent &agent, const QByteArray &text, const Launch &launch,
                                 const QStringList &takenOut);

/// Takes back, in `now`, what led from `before` to `after`. If `now` is `after`, that is `before`, byte for byte.
/// Otherwise other people's edits stay: `patchbay` goes or is again what it was, containers and list items that
/// connecting added go if nothing else is in them, and each server that was taken out comes back, with its own text and
/// where possible in its old place. A server of that name that was added since wins.
Result<QByteArray> disconnectedText(const KnownAgent &agent, const QByteArray &before, const QByteArray &after,
                                    const QByteArray &now);

/// For an entry that the user pasted, of which there is no record.
Result<QByteArray> withoutOwnEntry(const KnownAgent &agent, const QByteArray &text);

/// The change for a user to read, as diffLines() marks it, bounded in size and time, and with every secret masked.
QStringList maskedChange(const KnownAgent &agent, const QByteArray &before, const QByteArray &after);

} // namespace patchbay
