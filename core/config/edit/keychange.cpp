#include "core/config/edit/keychange.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/config/edit/keyreport.h"
#include "core/config/edit/secretmover.h"
#include "core/config/entry/keyvalues.h"

namespace patchbay {
namespace {

/// A map with a `<<` merge cannot lose a key, so there the key gets the value `standIn`, if there is one.
YamlValue withoutKey(YamlValue map, const QStringList &steps, const std::optional<YamlValue> &standIn)
{
    const QString &name = steps.first();
    if (!map.contains(name))
        return map;
    if (steps.size() > 1) {
        const YamlValue section = withoutKey(map[name], steps.sliced(1), standIn);
        if (section.keys().isEmpty() && section != map[name] && !map.inherits())
            map.remove(name);
        else
            map.set(name, section);
    } else if (map.inherits() && standIn) {
        map.set(name, *standIn);
    } else {
        map.remove(name);
    }
    return map;
}

/// In the type that Hermes expects. What is not of that type stays text, for the checks to refuse.
YamlValue settingToYaml(const EntryKey &key, const QString &text)
{
    const YamlValue typed = YamlValue::text(text);
    if (text.isEmpty())
        return {};
    if (const std::optional<bool> isOn = typed.toBool(); isOn && key.hasSwitch()) {
        return key.row.options.isEmpty() ? YamlValue::boolean(*isOn)
                                         : YamlValue::text(key.row.options.at(*isOn ? 1 : 0).value);
    }
    if (key.row.control == EntryKey::Control::Number && typed.toNumber())
        return YamlValue::plain(canonicalText(key, typed).value_or(text));
    if (key.row.control != EntryKey::Control::List)
        return typed;
    QList<YamlValue> items;
    for (const QString &item : QString(text).replace(u'，', u',').split(u',')) {
        if (!item.trimmed().isEmpty())
            items.append(YamlValue::text(item.trimmed()));
    }
    return items.isEmpty() ? YamlValue() : YamlValue::list(items);
}

/// The list is used if it was there, or for a password, which has no key of its own.
YamlValue withCertificatePart(const YamlValue &entry, qsizetype part, const YamlValue &value)
{
    QList<YamlValue> parts;
    for (const QString &path : certificateParts)
        parts.append(effectiveValue(*findEntryKey(path), entry));
    parts[part] = value;
    const auto put = [](const YamlValue &map, const QString &name, const YamlValue &item) {
        return item.isNull() ? withoutKey(map, {name}, YamlValue()) : map.with({name}, item);
    };
    const bool hasPassword = !parts[2].isNull();
    if (parts[0].isNull() || !(hasPassword || (entry["client_cert"].items().size() > 1 && !parts[1].isNull())))
        return put(put(entry, "client_cert", parts[0]), "client_key", parts[1]);
    if (parts[1].isNull())
        parts[1] = parts[0];
    return put(put(entry, "client_cert", YamlValue::list(parts.first(hasPassword ? 3 : 2))), "client_key", {});
}

/// A null value resets the key.
YamlValue withSetting(YamlValue entry, const EntryKey &key, const YamlValue &value, const YamlValue &root)
{
    if (const qsizetype part = certificateParts.indexOf(key.path); part >= 0)
        return withCertificatePart(entry, part, value);
    if (const EntryKey *alias = findAlias(key)) {
        if (!value.isNull() && !key.hasSwitch() && key.valueIn(entry).isNull() && !alias->valueIn(entry).isNull())
            return entry.with(alias->path.split(u'.'), value);
        entry = withoutKey(entry, alias->path.split(u'.'), YamlValue());
    }
    const QStringList steps = key.path.split(u'.');
    return value.isNull() ? withoutKey(entry, steps, settingToYaml(key, defaultValueOf(key, entry, root)))
                          : entry.with(steps, value);
}

/// What can be said against the text before it is in the entry.
Message inputError(const EntryKey &key, const QString &text, const YamlValue &entry)
{
    constexpr qsizetype maxLength = 4096;
    constexpr qint64 maxNumber = 1'000'000'000;
    if (text.isEmpty())
        return {};
    if (text.size() > maxLength)
        return Message::tr("The value is too long. Use at most %1 characters.").arg(maxLength);
    if (text.contains(secretMask))
        return Message::tr("The value still holds a masked secret. Type it in full.");
    if (text.contains(u'\n') || text != withoutControls(text))
        return Message::tr("The value holds a line break or a control character. Remove it.");
    if (key.row.control == EntryKey::Control::Number && YamlValue::text(text).toNumber() > double(maxNumber))
        return Message::tr("The number is too large. Use at most %1.").arg(maxNumber);
    if (key.path == certificateParts.last())
        return entry["client_cert"].isNull() ? Message::tr("Choose the client certificate first.") : Message();
    // To replace it unasked could lose data, or open a filter that fails closed.
    if (const QString section = key.path.section(u'.', 0, -2);
        !section.isEmpty() && !entry[section].isNull() && !entry[section].isMap())
        return Message::tr("“%1” has an invalid value. Remove it first, under Invalid values.").arg(section);
    return {};
}

/// The text with references in place of its secrets.
QString withSecretsMoved(const EntryKey &key, QString text, const YamlValue &entry, SecretMover &mover)
{
    if (text.isEmpty() || text.contains("${") || key.secret == EntryKey::Secret::Never)
        return text;
    if (key.secret == EntryKey::Secret::Always)
        return mover.keep(key.path == certificateParts.last() ? "KEY_PASSWORD" : key.path.section(u'.', -1), text);
    const QList<SecretSpan> spans = findSecrets(entry[key.path.section(u'.', 0, -2)]["name"].toText(), text);
    for (const SecretSpan &span : QList(spans.crbegin(), spans.crend()))
        text.replace(span.start, span.length, mover.keep(span.label, text.sliced(span.start, span.length)));
    return text;
}

/// An error of the key itself, or one that the change brings. Others must not keep a key from being corrected.
Message errorAfter(const EntryKey &key, const YamlValue &before, const EntryChange &change,
                   const ConfigContents &contents)
{
    QList<Message> earlier;
    for (const QList<Problem> &problems : problemsByKey(before, contents.environment))
        std::ranges::transform(problems, std::back_inserter(earlier), &Problem::cause);
    const EntryKey *alias = findAlias(key);
    const QMap<QStringList, QList<Problem>> later =
        problemsByKey(change.value.value_or(before), withChangeMade(contents, change).environment);
    for (const auto &[steps, problems] : later.asKeyValueRange()) {
        const bool isOwn = steps.join(u'.') == key.path || (alias && steps.join(u'.') == alias->path);
        for (const Problem &problem : problems) {
            if (problem.severity == Problem::Severity::Error && (isOwn || !earlier.contains(problem.cause)))
                return problem.cause;
        }
    }
    return {};
}

} // namespace

Result<EntryChange> planKeyChange(const ConfigContents &contents, const QString &name, const EntryKey &key,
                                  const QString &text)
{
    const Result<YamlValue> entry = findEditableEntry(contents, name);
    if (!entry)
        return entry.error();
    if (const Message error = inputError(key, text.trimmed(), *entry); !error.isEmpty())
        return Error{ErrorKind::BadInput, error};

    SecretMover mover(contents, name, name, withSetting(*entry, key, {}, contents.root));
    const YamlValue value = settingToYaml(key, withSecretsMoved(key, text.trimmed(), *entry, mover));
    const bool choosesDefault = (key.hasSwitch() || key.row.control == EntryKey::Control::Menu)
                                && !key.row.writesDefault && canonicalText(key, value) == key.row.defaultValue;
    const EntryChange change{name, withSetting(*entry, key, choosesDefault ? YamlValue() : value, contents.root), name,
                             mover.variables()};
    if (const Message error = errorAfter(key, *entry, change, contents); !error.isEmpty())
        return Error{ErrorKind::BadInput, error};
    return change;
}

Result<EntryChange> planKeyRemoval(const ConfigContents &contents, const QString &name, const QStringList &steps)
{
    const Result<YamlValue> entry = findEditableEntry(contents, name);
    if (!entry)
        return entry.error();
    return EntryChange{name, steps.isEmpty() ? *entry : withoutKey(*entry, steps, std::nullopt)};
}

} // namespace patchbay
