#include "core/config/yaml/yamlvalue.h"

#include <QHash>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace patchbay {

YamlValue YamlValue::scalar(Kind kind, const QString &text)
{
    YamlValue value;
    value.m_kind = kind;
    value.m_text = text;
    return value;
}

YamlValue YamlValue::plain(const QString &text)
{
    // The patterns are PyYAML's, which Hermes reads with: "y" and "1e3" are text there.
    static const QRegularExpression typed(
        R"(^(?:(~|null|Null|NULL|)|([Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF))"
        R"(|([-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*|(?:\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?)"
        R"(|\.(?:inf|Inf|INF|nan|NaN|NAN))))"
        R"(|(\d{4}-\d\d-\d\d|\d{4}-\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?))\z)");
    constexpr std::array kindOfGroup{Kind::Null, Kind::Boolean, Kind::Number, Kind::Date};
    const QRegularExpressionMatch match = typed.match(text);
    return scalar(match.hasMatch() ? kindOfGroup.at(match.lastCapturedIndex() - 1) : Kind::Text, text);
}

YamlValue YamlValue::list(const QList<YamlValue> &items)
{
    YamlValue value = scalar(Kind::List, {});
    value.m_items = items;
    return value;
}

YamlValue YamlValue::map()
{
    return scalar(Kind::Map, {});
}

std::optional<bool> YamlValue::toBool() const
{
    if (const std::optional<double> number = toNumber())
        return *number != 0;
    const QString word = m_text.trimmed().toLower();
    bool value = false;
    if (word.size() > 1 && YAML::convert<bool>::decode(YAML::Node(word.toStdString()), value))
        return value;
    return std::nullopt;
}

std::optional<double> YamlValue::toNumber() const
{
    const QString digits = QString(m_text).remove(u'_');
    if (m_kind == Kind::Number && digits.contains(u':')) { // To PyYAML, 1:30 is 90.
        double sum = 0;
        for (const QString &part : digits.split(u':'))
            sum = 60 * sum + std::abs(part.toDouble());
        return digits.startsWith(u'-') ? -sum : sum;
    }
    bool valid = false;
    if (const qint64 whole = digits.toLongLong(&valid, 0); valid && m_kind == Kind::Number) // 0x10, 010 and 0b10 too.
        return double(whole);
    const double number = digits.toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<Duration> YamlValue::toDuration() const
{
    constexpr double maximum = 24 * 24 * 3600;
    const double seconds = toNumber().value_or(0);
    if (seconds > 0)
        return std::chrono::ceil<Duration>(std::chrono::duration<double>(std::min(seconds, maximum)));
    return std::nullopt;
}

void YamlValue::set(const QString &key, const YamlValue &value)
{
    if (const qsizetype index = m_keys.indexOf(key); index >= 0)
        m_items[index] = value;
    else
        append(key, value);
}

void YamlValue::append(const QString &newKey, const YamlValue &value)
{
    if (!isMap())
        *this = map();
    m_keys.append(newKey);
    m_items.append(value);
}

void YamlValue::remove(const QString &key)
{
    if (const qsizetype index = m_keys.indexOf(key); index >= 0) {
        m_keys.removeAt(index);
        m_items.removeAt(index);
    }
}

void YamlValue::rename(const QString &key, const QString &newKey)
{
    if (const qsizetype index = m_keys.indexOf(key); index >= 0)
        m_keys[index] = newKey;
}

bool YamlValue::operator==(const YamlValue &other) const
{
    if (m_kind != other.m_kind || m_items.size() != other.m_items.size())
        return false;
    if (m_kind == Kind::Boolean)
        return toBool() == other.toBool();
    if (isScalar())
        return toText() == other.toText();
    if (m_keys == other.m_keys)
        return m_items == other.m_items;

    QHash<QString, const YamlValue *> theirs;
    for (qsizetype i = 0; i < m_keys.size(); ++i)
        theirs.insert(other.m_keys[i], &other.m_items[i]);
    for (qsizetype i = 0; i < m_keys.size(); ++i) {
        const YamlValue *value = theirs.value(m_keys[i]);
        if (!value || !(*value == m_items[i]))
            return false;
    }
    return true;
}

} // namespace patchbay
