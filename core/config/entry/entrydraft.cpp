#include "core/config/entry/entrydraft.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/config/entry/entrychecks.h"
#include "core/config/entry/entrykeys.h"

#include <QSet>

namespace patchbay {
namespace {

Message nameError(const QString &name, const QStringList &takenNames)
{
    if (name.trimmed().isEmpty())
        return Message::tr("Give the server a name.");
    if (name != name.simplified() || name != withoutControls(name))
        return Message::tr("A name cannot hold control characters, or start or end with a space.");
    if (takenNames.contains(name))
        return Message::tr("There is already a server named “%1”. Choose another name.").arg(name);
    return {};
}

Message secondsError(const QString &text)
{
    if (text.isEmpty() || text.contains("${") || YamlValue::text(text).toNumber().value_or(0) > 0)
        return {};
    return Message::tr("Give a number of seconds above zero, or leave it empty.");
}

Message namedValuesError(const NamedValues &values,
                         const std::function<Message(const QString &, const QString &)> &faultOf)
{
    QSet<QString> seen;
    for (const auto &[name, value] : values) {
        if (const Message fault = faultOf(name, value); !fault.isEmpty())
            return fault;
        if (seen.contains(name))
            return Message::tr("“%1” is given twice. Remove one of them.").arg(name);
        seen.insert(name);
    }
    return {};
}

/// The value among `old` that was typed as `text`, so that `8080` does not become `"8080"`.
YamlValue keepingType(const QString &text, const QList<YamlValue> &old)
{
    const auto same =
        std::ranges::find_if(old, [&](const YamlValue &value) { return value.isScalar() && value.toText() == text; });
    return same == old.end() ? YamlValue::text(text) : *same;
}

template<typename T>
void readField(T &field, const YamlValue &value)
{
    if constexpr (std::is_same_v<T, QString>) {
        field = value.toText();
    } else if constexpr (std::is_same_v<T, TransportKind>) {
        field = value.toText().trimmed().toLower() == "sse" ? TransportKind::Sse : TransportKind::Http;
    } else if constexpr (std::is_same_v<T, QStringList>) {
        for (const YamlValue &item : value.isList() ? value.items() : QList<YamlValue>())
            field.append(item.toText());
    } else {
        for (qsizetype i = 0; i < value.keys().size(); ++i)
            field.append({value.keys()[i], value.items()[i].toText()});
    }
}

template<typename T>
YamlValue fieldToYaml(const T &field, const EntryKey &key, const YamlValue &old)
{
    if constexpr (std::is_same_v<T, QString>) {
        return key.type == EntryKey::Type::Text ? YamlValue::text(field) : YamlValue::plain(field);
    } else if constexpr (std::is_same_v<T, TransportKind>) {
        return YamlValue::text(field == TransportKind::Sse ? "sse" : "");
    } else if constexpr (std::is_same_v<T, QStringList>) {
        QList<YamlValue> items;
        for (const QString &item : field)
            items.append(keepingType(item, old.items()));
        return YamlValue::list(items);
    } else {
        YamlValue map;
        for (const auto &[name, value] : field)
            map.set(name, old.contains(name) ? keepingType(value, {old[name]}) : YamlValue::text(value));
        return map;
    }
}

/// Calls `visit` with each key that the form has, and that key's member of a draft.
template<typename Visit>
void forEachFormKey(const Visit &visit)
{
    for (const EntryKey &key : entryKeys()) {
        std::visit(
            [&](auto field) {
                if constexpr (std::is_member_pointer_v<decltype(field)>)
                    visit(key, field);
            },
            key.formField);
    }
}

} // namespace

EntryDraft draftOf(const QString &name, const YamlValue &entry)
{
    EntryDraft draft{name};
    const EntryKey::Servers otherKind =
        entry["url"].toText().isEmpty() ? EntryKey::Servers::Remote : EntryKey::Servers::Local;
    forEachFormKey([&](const EntryKey &key, auto field) {
        if (key.formFor != otherKind)
            readField(draft.*field, entry[key.path]);
    });
    return draft;
}

EntryDraft sandboxedDraft(EntryDraft draft)
{
    if (draft.transport == TransportKind::Stdio) {
        draft.arguments = SandboxWrapper().arguments() << draft.command << draft.arguments;
        draft.command = "patchbay-cli";
    }
    return draft;
}

QMap<DraftField, Message> validateDraft(const EntryDraft &draft, const QStringList &takenNames)
{
    QMap<DraftField, Message> faults{{DraftField::Name, nameError(draft.name, takenNames)},
                                     {DraftField::CallTimeout, secondsError(draft.callTimeout)},
                                     {DraftField::ConnectTimeout, secondsError(draft.connectTimeout)}};
    if (draft.transport == TransportKind::Stdio) {
        if (draft.command.trimmed().isEmpty())
            faults[DraftField::Command] = Message::tr("Give the program to run, such as npx or uvx.");
        faults[DraftField::Environment] = namedValuesError(
            draft.environment, [](const QString &name, const QString &) { return variableNameError(name); });
    } else {
        if (!draft.url.contains("${") && !draft.url.contains(secretMask))
            faults[DraftField::Url] = urlError(draft.url);
        faults[DraftField::Headers] = namedValuesError(draft.headers, headerError);
    }
    faults.removeIf([](const QMap<DraftField, Message>::iterator &fault) { return fault->isEmpty(); });
    return faults;
}

void forEachValue(EntryDraft &draft, const std::function<void(const QString &name, QString &value)> &visit)
{
    visit({}, draft.command);
    visit({}, draft.url);
    const QStringList arguments = draft.arguments;
    for (qsizetype i = 0; i < arguments.size(); ++i)
        visit(argumentName(arguments, i), draft.arguments[i]);
    for (NamedValues *values : {&draft.environment, &draft.headers}) {
        for (auto &[name, value] : *values)
            visit(name, value);
    }
}

EntryDraft maskedDraft(EntryDraft draft)
{
    forEachValue(draft, [](const QString &name, QString &value) { value = maskSecrets(name, value); });
    return draft;
}

EntryDraft unmaskedDraft(EntryDraft draft, const EntryDraft &revealed)
{
    using Place = std::pair<QString, QString>;
    QMap<Place, QStringList> originals;
    EntryDraft source = revealed;
    forEachValue(source, [&](const QString &name, QString &value) {
        originals[{name, maskSecrets(name, value)}].append(value);
    });
    QMap<Place, qsizetype> wanted;
    forEachValue(draft, [&](const QString &name, QString &value) { ++wanted[{name, value}]; });

    forEachValue(draft, [&](const QString &name, QString &value) {
        // If one of two values that look alike was removed, it is unknown which.
        const Place place{name, value};
        if (value.contains(secretMask) && originals[place].size() == wanted[place]--)
            value = originals[place].takeFirst();
        else
            originals.remove(place);
    });
    return draft;
}

EntryDraft remaskedDraft(EntryDraft draft, EntryDraft stored)
{
    NamedValues storedValues;
    forEachValue(stored, [&](const QString &name, QString &value) { storedValues.append({name, value}); });
    forEachValue(draft, [&](const QString &name, QString &value) {
        if (storedValues.contains(std::pair(name, value)))
            value = maskSecrets(name, value);
    });
    return draft;
}

bool holdsMask(const EntryDraft &draft)
{
    bool found = false;
    EntryDraft copy = draft;
    forEachValue(copy, [&](const QString &, QString &value) { found |= value.contains(secretMask); });
    return found;
}

YamlValue withDraftApplied(YamlValue entry, const EntryDraft &base, const EntryDraft &draft)
{
    forEachFormKey([&](const EntryKey &key, auto field) {
        if (draft.*field == base.*field)
            return;
        if (const YamlValue value = fieldToYaml(draft.*field, key, entry[key.path]);
            value.toText().isEmpty() && value.items().isEmpty())
            entry.remove(key.path);
        else
            entry.set(key.path, value);
    });
    return entry;
}

} // namespace patchbay
