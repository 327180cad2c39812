#include "core/config/edit/toplevelkeys.h"

#include "core/base/secrets.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

Result<YamlValue> concurrencyFrom(const QString &text)
{
    static const QRegularExpression digits(R"(\A[0-9]{1,6}\z)");
    if (!text.contains(digits))
        return Error{ErrorKind::BadInput, Message::tr("Enter a whole number up to 999999, or 0 for no limit.")};
    return YamlValue::plain(QString::number(text.toInt())); // YAML 1.1 would read 010 as eight.
}

Result<YamlValue> callTimeoutFrom(const QString &text)
{
    static const QRegularExpression decimal(R"(\A[0-9]{1,6}(\.[0-9]{1,3})?\z)");
    if (!text.contains(decimal))
        return Error{ErrorKind::BadInput, Message::tr("Enter a number of seconds up to 999999, such as 120 or 2.5.")};
    return YamlValue::plain(QString::number(text.toDouble(), 'g', 9));
}

Result<YamlValue> topLevelFlagFrom(const QString &text)
{
    const std::optional<bool> flag = YamlValue::plain(text).toBool();
    if (!flag)
        return Error{ErrorKind::BadInput, Message::tr("Enter true or false.")};
    return YamlValue::boolean(*flag);
}

Result<YamlValue> secretsCommandFrom(const QString &text)
{
    if (text.contains(secretMask.front()))
        return Error{ErrorKind::BadInput,
                     Message::tr("Part of the command is hidden. Press Reveal to edit it, or type the whole command.")};
    return YamlValue::text(text);
}

struct TopLevelRow
{
    const char *key;
    Result<YamlValue> (*parse)(const QString &text);
};

constexpr std::array topLevelRows{
    TopLevelRow{topLevelKey::discoveryConcurrency, concurrencyFrom},
    TopLevelRow{topLevelKey::callTimeout, callTimeoutFrom},
    TopLevelRow{topLevelKey::secretsEnabled, topLevelFlagFrom},
    TopLevelRow{topLevelKey::secretsCommand, secretsCommandFrom},
};

} // namespace

QString topLevelText(const YamlValue &root, const QString &key)
{
    return root.find(key.split(u'.')).value_or(YamlValue()).toText();
}

NamedValues maskedTopLevelValues(const YamlValue &root)
{
    NamedValues values;
    for (const TopLevelRow &row : topLevelRows) {
        if (const QString text = topLevelText(root, row.key); !text.isEmpty())
            values.append({row.key, maskSecrets({}, text)});
    }
    return values;
}

Result<EntryChange> planTopLevelKey(const ConfigContents &contents, const QString &key, const QString &text)
{
    const auto *row = std::ranges::find_if(topLevelRows, [&](const TopLevelRow &each) { return key == each.key; });
    if (row == topLevelRows.end())
        return Error{ErrorKind::UnknownName, Message::tr("Patchbay does not edit the key “%1”.").arg(excerpt(key, 80))};
    const QStringList path = key.split(u'.');
    if (text.trimmed().isEmpty())
        return EntryChange{.keyPath = path};
    const Result<YamlValue> value = row->parse(text.trimmed());
    if (!value)
        return value.error();

    for (qsizetype depth = 1; depth < path.size(); ++depth) {
        const std::optional<YamlValue> section = contents.root.find(path.first(depth));
        if (section && !section->isMap() && !section->isNull()) {
            const Message cause =
                Message::tr("“%1” on line %2 of the config must hold keys and values. Fix it there first.");
            return Error{ErrorKind::EditRefused, cause.arg(path.first(depth).join(u'.')).arg(section->line())};
        }
        // An empty section is replaced as a whole, so that Undo brings it back instead of removing it.
        if (section && section->keys().isEmpty())
            return EntryChange{.value = section->with(path.sliced(depth), *value), .keyPath = path.first(depth)};
    }
    return EntryChange{.value = *value, .keyPath = path};
}

} // namespace patchbay
