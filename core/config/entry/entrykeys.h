#pragma once

#include "core/config/entry/entrydraft.h"

#include <variant>

namespace patchbay {

/// One key of a server's entry. The checks, the reader, the form and the masking of secrets all follow the table of
/// these in entrykeys.cpp.
struct EntryKey
{
    enum class Type {
        Text,
        Flag,
        Seconds,
        SecondsOrOff,
        Count,
        Port,
        Choice,
        TextList,
        TextMap,
        TextOrList,
        FlagOrText,
        Section
    };
    enum class Secret { Never, IfItLooksLikeOne, Always };
    enum class Servers { All, Local, Remote };
    using FormField = std::variant<std::monostate, QString EntryDraft::*, QStringList EntryDraft::*,
                                   NamedValues EntryDraft::*, TransportKind EntryDraft::*>;

    QString path; ///< With a dot after each section.
    Type type;
    /// Puts a value into its member of the entry. That member's initializer is the key's default, and a change restarts
    /// the server if the member is within `connection`. Null for a key that entryreader.cpp reads together with others.
    void (*store)(ServerEntry &entry, const YamlValue &value) = nullptr;
    QStringList choices{};
    Secret secret = Secret::Never;
    FormField formField{};
    Servers formFor = Servers::All;

    /// Null if the entry lacks the key.
    YamlValue valueIn(const YamlValue &entry) const;
};

const QList<EntryKey> &entryKeys();

} // namespace patchbay
