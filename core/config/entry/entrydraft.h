#pragma once

#include "core/config/entry/serverentry.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

/// The part of an entry that the form edits, as typed: variables are not expanded. Secrets may be masked.
struct EntryDraft
{
    QString name{};
    TransportKind transport = TransportKind::Stdio;
    QString command{};
    QStringList arguments{};
    QString workingDirectory{};
    NamedValues environment{};
    QString url{};
    NamedValues headers{};
    QString callTimeout{};
    QString connectTimeout{};

    bool operator==(const EntryDraft &) const = default;
    void serialize(auto &wire)
    {
        wire("name", name, "transport", transport, "command", command, "arguments", arguments, "workingDirectory",
             workingDirectory, "environment", environment, "url", url, "headers", headers, "callTimeout", callTimeout,
             "connectTimeout", connectTimeout);
    }
};

enum class DraftField { Name, Command, Environment, Url, Headers, CallTimeout, ConnectTimeout };

EntryDraft draftOf(const QString &name, const YamlValue &entry);

/// A new local server that is confined from its first start. Saving completes the wrapper.
EntryDraft sandboxedDraft(EntryDraft draft);

/// What is wrong, field by field. `takenNames` are those of the other servers.
QMap<DraftField, Message> validateDraft(const EntryDraft &draft, const QStringList &takenNames);

EntryDraft maskedDraft(EntryDraft draft);
/// Puts back each value of `revealed` whose masked form `draft` still holds.
EntryDraft unmaskedDraft(EntryDraft draft, const EntryDraft &revealed);
/// Masks those values of the draft that are also in `stored`, and so can be put back.
EntryDraft remaskedDraft(EntryDraft draft, EntryDraft stored);
bool holdsMask(const EntryDraft &draft);

/// Calls `visit` with the name and value of everything in the draft that can hold a secret.
void forEachValue(EntryDraft &draft, const std::function<void(const QString &name, QString &value)> &visit);

/// `entry` with those fields changed in which `draft` differs from `base`, so that other keys and other people's edits
/// survive.
YamlValue withDraftApplied(YamlValue entry, const EntryDraft &base, const EntryDraft &draft);

} // namespace patchbay
