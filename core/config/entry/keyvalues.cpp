#include "core/config/entry/keyvalues.h"

#include "core/config/entry/entrychecks.h"

#include <QLocale>
#include <QMap>

namespace patchbay {
namespace {

YamlValue certificatePart(qsizetype part, const YamlValue &entry)
{
    const YamlValue certificate = entry["client_cert"];
    const QList<YamlValue> items = certificate.isList() ? certificate.items() : QList{certificate};
    if (part != 1)
        return items.value(part);
    // Before a password, the list must name a key even if that is in the certificate's file.
    return items.size() > 2 && items[1] == items[0] ? YamlValue() : items.value(1, entry["client_key"]);
}

Message badgeFor(const EntryKey &key, const YamlValue &entry)
{
    const YamlValue value = effectiveValue(key, entry);
    if (value.isNull() || !appliesTo(key, entry) || !hasRightType(key, value))
        return {};
    const QString text = canonicalText(key, value).value_or(key.row.defaultValue);
    // A file or a text beside a switch leaves that switch on.
    if (text == key.row.defaultValue || (key.hasSwitch() && text != "true" && text != "false"))
        return {};
    const Message &badge = key.row.badge.text;
    return badge.text().contains("%1") ? badge.arg(text) : badge;
}

} // namespace

const EntryKey *findAlias(const EntryKey &key)
{
    const auto alias = std::ranges::find(entryKeys(), key.path, &EntryKey::aliasOf);
    return alias == entryKeys().end() ? nullptr : &*alias;
}

bool appliesTo(const EntryKey &key, const YamlValue &entry)
{
    using enum EntryKey::Servers;
    return key.row.servers != (entry["url"].toText().isEmpty() ? Remote : Local);
}

QString defaultValueOf(const EntryKey &key, const YamlValue &entry, const YamlValue &root)
{
    const YamlValue shared = root["timeouts"]["mcp"]["tool_call"];
    if (key.path == "timeout" && shared.toNumber())
        return shared.toDuration() ? canonicalText(key, shared).value_or(QString()) : "86400";
    if (key.path == "keepalive_interval" && entry["url"].toText().isEmpty())
        return "0";
    return key.row.defaultValue;
}

YamlValue effectiveValue(const EntryKey &key, const YamlValue &entry)
{
    if (const qsizetype part = certificateParts.indexOf(key.path); part >= 0)
        return certificatePart(part, entry);
    const YamlValue own = key.valueIn(entry);
    const EntryKey *alias = findAlias(key);
    if (alias && key.hasSwitch())
        return alias->valueIn(entry).toBool() == true ? YamlValue::boolean(false) : own;
    return alias && own.isNull() ? alias->valueIn(entry) : own;
}

std::optional<QString> canonicalText(const EntryKey &key, const YamlValue &value)
{
    const QString text = value.toText().trimmed();
    const QString word = text.toLower();
    const QList<EntryKey::Option> &options = key.row.options;
    if (key.hasSwitch() && !options.isEmpty() && !value.isNull())
        return QString(word == options.first().value ? "false" : "true");
    if (text.isEmpty() && value.items().isEmpty())
        return std::nullopt;
    if (const std::optional<bool> isOn = value.toBool(); isOn && key.hasSwitch())
        return QString(*isOn ? "true" : "false");
    if (const std::optional<double> number = value.toNumber(); number && key.row.control == EntryKey::Control::Number)
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    for (const EntryKey::Option &option : options) {
        if (word == option.value || option.synonyms.contains(word))
            return option.value;
    }
    QStringList items;
    std::ranges::transform(value.items(), std::back_inserter(items), &YamlValue::toText);
    return value.isScalar() ? text : items.join(u' ');
}

QList<Message> badgesOf(const YamlValue &entry)
{
    QMultiMap<int, Message> byRank;
    for (const EntryKey &key : entryKeys()) {
        if (const Message badge = key.row.badge.text.isEmpty() ? Message() : badgeFor(key, entry); !badge.isEmpty())
            byRank.insert(key.row.badge.rank, badge);
    }
    return byRank.values();
}

} // namespace patchbay
