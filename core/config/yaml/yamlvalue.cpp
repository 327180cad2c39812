#include "core/config/yaml/yamlvalue.h"

#include <QHash>
#include <QRegularExpression>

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
    // Most scalars are words, and no typed one that starts with a letter is longer than "false".
    if (text.size() > 5 && text.front().isLetter())
        return scalar(Kind::Text, text);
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
    value.m_members.reset(new Members{{}, {}, items});
    return value;
}

YamlValue YamlValue::map()
{
    return map({}, {});
}

YamlValue YamlValue::map(const QStringList &keys, const QList<YamlValue> &items)
{
    Q_ASSERT(keys.size() == items.size());
    YamlValue value = scalar(Kind::Map, {});
    value.m_members.reset(new Members{{}, keys, items});
    return value;
}

const QList<YamlValue> &YamlValue::items() const
{
    static const QList<YamlValue> none;
    return m_members ? m_members->items : none;
}

const QStringList &YamlValue::keys() const
{
    static const QStringList none;
    return m_members ? m_members->keys : none;
}

std::optional<bool> YamlValue::toBool() const
{
    const QString word = m_text.trimmed().toLower();
    if (word == u"true" || word == u"yes" || word == u"on")
        return true;
    if (word == u"false" || word == u"no" || word == u"off")
        return false;
    const std::optional<double> number = toNumber();
    return number ? std::optional(*number != 0) : std::nullopt;
}

std::optional<double> YamlValue::toNumber() const
{
    if (m_text.isEmpty())
        return std::nullopt;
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

std::optional<YamlValue> YamlValue::find(const QStringList &path) const
{
    if (path.isEmpty())
        return *this;
    return contains(path.first()) ? (*this)[path.first()].find(path.sliced(1)) : std::nullopt;
}

YamlValue YamlValue::with(const QStringList &path, const std::optional<YamlValue> &value) const
{
    if (path.isEmpty())
        return value.value_or(YamlValue());
    YamlValue changed = *this;
    if (!value && !find(path))
        return changed;
    const QString &key = path.first();
    const YamlValue inner = (*this)[key].with(path.sliced(1), value);
    if (!value && inner.keys().isEmpty())
        changed.remove(key);
    else
        changed.set(key, inner);
    return changed;
}

void YamlValue::set(const QString &key, const YamlValue &value)
{
    if (const qsizetype index = keys().indexOf(key); index >= 0)
        m_members->items[index] = value;
    else
        append(key, value);
}

void YamlValue::append(const QString &newKey, const YamlValue &value)
{
    if (!isMap())
        *this = map();
    m_members->keys.append(newKey);
    m_members->items.append(value);
}

void YamlValue::remove(const QString &key)
{
    if (const qsizetype index = keys().indexOf(key); index >= 0) {
        m_members->keys.removeAt(index);
        m_members->items.removeAt(index);
    }
}

void YamlValue::rename(const QString &key, const QString &newKey)
{
    if (const qsizetype index = keys().indexOf(key); index >= 0)
        m_members->keys[index] = newKey;
}

bool YamlValue::operator==(const YamlValue &other) const
{
    if (m_kind != other.m_kind)
        return false;
    if (m_kind == Kind::Boolean)
        return m_text == other.m_text || toBool() == other.toBool();
    if (isScalar())
        return isNull() || m_text == other.m_text;
    if (items().size() != other.items().size())
        return false;
    if (keys() == other.keys())
        return items() == other.items();

    QHash<QString, const YamlValue *> theirs;
    for (qsizetype i = 0; i < keys().size(); ++i)
        theirs.insert(other.keys()[i], &other.items()[i]);
    for (qsizetype i = 0; i < keys().size(); ++i) {
        const YamlValue *value = theirs.value(keys()[i]);
        if (!value || !(*value == items()[i]))
            return false;
    }
    return true;
}

bool YamlValue::isMovedFrom(const YamlValue &earlier, int lines) const
{
    const auto isMoved = [lines](const YamlValue &item, const YamlValue &was) { return item.isMovedFrom(was, lines); };
    return m_line == earlier.m_line + lines && m_kind == earlier.m_kind && m_inherits == earlier.m_inherits
           && m_text == earlier.m_text && keys() == earlier.keys()
           && ((lines == 0 && m_members == earlier.m_members) || std::ranges::equal(items(), earlier.items(), isMoved));
}

} // namespace patchbay
