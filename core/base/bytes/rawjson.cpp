#include "core/base/bytes/rawjson.h"

#include "core/base/bytes/jsonscanner.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace patchbay {

namespace {

constexpr size_t usualMembers = 6;

/// Walks through an array's items, or an object's keys and values in turn.
class PartReader
{
public:
    explicit PartReader(QByteArrayView container)
        : m_position(container.begin() + 1)
        , m_end(container.end() - 1)
    {}

    /// Empty after the last.
    QByteArrayView next()
    {
        while (m_position != m_end && (*m_position == ',' || *m_position == ':' || isJsonSpace(*m_position)))
            ++m_position;
        const char *start = m_position;
        m_position = start == m_end ? m_end : endOfJsonValue(start, m_end);
        return {start, m_position};
    }

private:
    const char *m_position;
    const char *m_end;
};

std::string_view withoutQuotes(QByteArrayView string)
{
    return {string.begin() + 1, string.end() - 1};
}

bool hasEscapes(QByteArrayView string)
{
    return withoutQuotes(string).find('\\') != std::string_view::npos;
}

} // namespace

Result<RawJson> RawJson::scan(const SharedBytes &text)
{
    Result<SharedBytes> checked = scanJson(text);
    if (!checked)
        return checked.error();
    return RawJson(std::move(*checked));
}

RawJson RawJson::read(const QByteArray &text)
{
    const Result<RawJson> json = scan(text);
    return json ? *json : RawJson();
}

RawJson RawJson::of(const Json &value)
{
    return RawJson(dumpJson(value));
}

RawJson RawJson::string(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    const bool isPlain =
        std::ranges::none_of(bytes, [](char byte) { return byte == '"' || byte == '\\' || uchar(byte) < 0x20; });
    return isPlain ? RawJson(QByteArray('"' + bytes + '"')) : of(text);
}

RawJson RawJson::array(const QList<RawJson> &items)
{
    QByteArray text = "[";
    for (const RawJson &item : items)
        text.append(text.size() > 1 ? "," : "").append(item.text());
    return RawJson(text.append(']'));
}

bool RawJson::is(std::string_view string) const
{
    // Most keys differ in their first character, which only an escape could make equal.
    if (!isString() || (!string.empty() && text()[1] != string.front() && text()[1] != '\\'))
        return false;
    return hasEscapes(text()) ? toStdString() == string : withoutQuotes(text()) == string;
}

bool RawJson::mentions(std::string_view bytes) const
{
    return std::string_view(text().begin(), text().end()).find(bytes) != std::string_view::npos;
}

QString RawJson::toString() const
{
    if (!isString())
        return {};
    return hasEscapes(text()) ? textOf(toJson()) : QString::fromUtf8(text().sliced(1).chopped(1));
}

std::string RawJson::toStdString() const
{
    if (!isString())
        return {};
    return hasEscapes(text()) ? toJson().get<std::string>() : std::string(withoutQuotes(text()));
}

Json RawJson::toJson() const
{
    if (!exists())
        return {};
    Result<Json> tree = parseJson(text());
    if (!tree)
        tree = parseJson(forStrictReaders().text());
    return tree ? std::move(*tree) : Json(); // A value that was built here may pass the depth limit.
}

RawJson RawJson::forStrictReaders() const
{
    const Result<SharedBytes> repaired = scanJson(m_text, JsonRepair::Strict);
    return repaired ? RawJson(*repaired) : *this;
}

QByteArray RawJson::indented() const
{
    QByteArray lines;
    const auto add = [&](const auto &self, QByteArrayView value, const QByteArray &lineStart) -> void {
        const RawJson part(m_text.part(value));
        if (!part.isObject() && !part.isArray()) {
            lines.append(part.isString() && part.mentions("\\u") ? dumpJson(part.toJson()) : value);
            return;
        }
        const QByteArray innerStart = lineStart + "  ";
        const qsizetype emptySize = lines.append(value.front()).size();
        PartReader parts(value);
        for (QByteArrayView next = parts.next(); !next.isEmpty(); next = parts.next()) {
            lines.append(lines.size() > emptySize ? "," : "").append(innerStart);
            self(self, next, innerStart);
            if (part.isObject()) {
                lines.append(": ");
                self(self, parts.next(), innerStart);
            }
        }
        lines.append(lines.size() > emptySize ? lineStart : QByteArray()).append(value.back());
    };
    add(add, text(), "\n");
    return lines;
}

RawJson RawJson::operator[](std::string_view key) const
{
    if (!isObject())
        return {};
    QByteArrayView found;
    PartReader parts(text());
    for (QByteArrayView name = parts.next(); !name.isEmpty(); name = parts.next()) {
        const QByteArrayView value = parts.next();
        if (hasEscapes(name) ? RawJson(m_text.part(name)).is(key) : withoutQuotes(name) == key)
            found = value;
    }
    return found.isEmpty() ? RawJson() : RawJson(m_text.part(found));
}

QList<RawJson> RawJson::items() const
{
    QList<RawJson> items;
    if (!isArray())
        return items;
    PartReader parts(text());
    for (QByteArrayView item = parts.next(); !item.isEmpty(); item = parts.next())
        items.append(RawJson(m_text.part(item)));
    return items;
}

RawObject::RawObject(const RawJson &json)
{
    if (!json.isObject())
        return;
    m_original = json;
    m_members.reserve(usualMembers);
    PartReader parts(json.text());
    for (QByteArrayView key = parts.next(); !key.isEmpty(); key = parts.next())
        m_members.push_back({RawJson(json.m_text.part(key)), RawJson(json.m_text.part(parts.next()))});
}

RawJson RawObject::operator[](std::string_view key) const
{
    const auto found =
        std::find_if(m_members.rbegin(), m_members.rend(), [key](const Member &each) { return each.key.is(key); });
    return found == m_members.rend() ? RawJson() : found->value;
}

void RawObject::set(std::string_view key, const RawJson &value)
{
    const auto hasKey = [key](const Member &each) { return each.key.is(key); };
    const auto found = std::ranges::find_if(m_members, hasKey);
    if (!value.exists()) {
        remove(key);
    } else if (found == m_members.end()) {
        QByteArray quoted(qsizetype(key.size()) + 2, '"');
        std::ranges::copy(key, quoted.begin() + 1);
        append({RawJson(std::move(quoted)), value});
    } else if (found->value != value || std::any_of(found + 1, m_members.end(), hasKey)) {
        found->value = value;
        m_members.erase(std::remove_if(found + 1, m_members.end(), hasKey), m_members.end());
        m_original = {};
    }
}

void RawObject::append(Member member)
{
    if (m_members.empty())
        m_members.reserve(usualMembers);
    m_members.push_back(std::move(member));
    m_original = {};
}

bool RawObject::remove(std::string_view key)
{
    const bool hadIt = std::erase_if(m_members, [key](const Member &each) { return each.key.is(key); }) > 0;
    if (hadIt)
        m_original = {};
    return hadIt;
}

qsizetype RawObject::size() const
{
    qsizetype size = 2;
    for (const auto &[key, value] : m_members)
        size += key.size() + value.size() + 2;
    return size;
}

RawJson RawObject::toRaw() const
{
    if (m_original.exists())
        return m_original;
    QByteArray text;
    text.reserve(size());
    for (const auto &[key, value] : m_members)
        text.append(text.isEmpty() ? '{' : ',').append(key.text()).append(':').append(value.text());
    text.append(text.isEmpty() ? "{}" : "}");
    return RawJson(std::move(text));
}

} // namespace patchbay
