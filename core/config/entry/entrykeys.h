#pragma once

#include "core/config/entry/entrydraft.h"

#include <variant>

namespace patchbay {

/// One key of a server's entry. The checks, the reader, the form, the Settings tab, the badges and the masking of
/// secrets all follow the table of these in entrykeys.cpp.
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

    /// In the order of the Settings tab.
    enum class Group { Connection, General, Timeouts, Tools, Requests, SignIn, Network };
    enum class Control {
        None, ///< For a section or an alias.
        Switch,
        Menu,
        Number,
        Field,
        List,
        File,
        Password,
        SwitchAndField, ///< `false`, or a text in place of the default.
        SwitchAndFile,
        Summary, ///< Only shown: the form edits it.
        Rules,   ///< Only shown: the Tools tab edits it.
    };
    struct Option
    {
        QString value{};
        Message title{};
        QStringList synonyms{};
    };
    struct Badge
    {
        int rank = 0;   ///< The lowest comes first.
        Message text{}; ///< %1 is the number or the option.
    };
    /// The key's row in the Settings tab.
    struct Row
    {
        Group group = Group::General;
        Control control = Control::None;
        Message title{};
        Message help{};
        QString defaultValue{};   ///< "true" or "false" for a switch.
        Message defaultInWords{}; ///< Where the value would say nothing.
        QList<Option> options{};  ///< A menu's items, or what a switch writes for off and on.
        Servers servers = Servers::All;
        bool isRare = false;
        bool isNewInHermes = false; ///< Hermes 0.19 ignores it.
        bool writesDefault = false; ///< Hermes has another default, so choosing ours does not remove the key.
        Message risk{};             ///< What the user must accept before the switch goes off.
        Badge badge{};              ///< Shown while the value is not the default.
    };

    QString path; ///< With a dot after each section.
    Type type;
    /// Puts a value into its member of the entry. That member's initializer is the key's default, and a change restarts
    /// the server if the member is within `connection`. Null for a key that entryreader.cpp reads together with others.
    void (*store)(ServerEntry &entry, const YamlValue &value) = nullptr;
    QStringList choices{};
    Secret secret = Secret::Never;
    FormField formField{};
    Servers formFor = Servers::All;
    QString aliasOf{}; ///< The key whose row stands for this one too. An alias of a switch says the opposite.
    Row row{};

    /// Null if the entry lacks the key.
    YamlValue valueIn(const YamlValue &entry) const;
    bool isEditable() const;
    bool hasSwitch() const;
};

const QList<EntryKey> &entryKeys();
/// Null if there is none.
const EntryKey *findEntryKey(const QString &path);

} // namespace patchbay
