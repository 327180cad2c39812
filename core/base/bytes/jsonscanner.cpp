#include "core/base/bytes/jsonscanner.h"

#include "core/base/json.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <bitset>
#include <charconv>
#include <cstring>
#include <limits>

namespace patchbay {

namespace {

class Scanner
{
public:
    Scanner(QByteArrayView text, JsonRepair repair)
        : m_end(text.end())
        , m_position(text.begin())
        , m_copied(text.begin())
        , m_isStrict(repair == JsonRepair::Strict)
    {}

    bool scan()
    {
        do {
            skipSpace();
            const bool isContainer = peek() == '{' || peek() == '[';
            if (!(isContainer ? open() : scalar()) || !moveToNextValue(isContainer))
                return false;
        } while (m_depth > 0);
        return m_position == m_end;
    }

    const char *position() const { return m_position; }
    bool isTooDeep() const { return m_depth > limits::messageDepth; }
    bool hasRepaired() const { return m_hasRepaired; }
    QByteArray takeRepaired() { return std::move(m_repaired.append(m_copied, m_end - m_copied)); }

private:
    char peek() const { return m_position == m_end ? '\0' : *m_position; }

    bool take(char byte)
    {
        const bool isNext = peek() == byte;
        m_position += isNext;
        return isNext;
    }

    bool take(std::string_view word)
    {
        const bool isNext = std::string_view(m_position, m_end).starts_with(word);
        m_position += isNext ? word.size() : 0;
        return isNext;
    }

    /// Replaces what lies between `start` and the position.
    void replace(const char *start, QByteArrayView replacement)
    {
        m_repaired.append(m_copied, start - m_copied).append(replacement);
        m_copied = m_position;
        m_hasRepaired = true;
    }

    void skipSpace()
    {
        while (isJsonSpace(peek())) {
            const char *space = m_position++;
            if (m_isStrict || *space == '\n' || *space == '\r')
                replace(space, m_isStrict ? "" : " ");
        }
    }

    bool open()
    {
        if (++m_depth > limits::messageDepth)
            return false;
        m_isObject[m_depth] = *m_position++ == '{';
        return true;
    }

    /// Passes the brackets that close here, then a comma and a key.
    bool moveToNextValue(bool hasJustOpened)
    {
        for (; m_depth > 0; --m_depth, hasJustOpened = false) {
            skipSpace();
            if (!take(m_isObject[m_depth] ? '}' : ']'))
                return (hasJustOpened || take(',')) && (!m_isObject[m_depth] || key());
        }
        return true;
    }

    bool key()
    {
        skipSpace();
        if (!take('"') || !restOfString())
            return false;
        skipSpace();
        return take(':');
    }

    bool scalar()
    {
        const char *start = m_position;
        if (take('"'))
            return restOfString();
        if (take("true") || take("false") || take("null"))
            return true;
        if (!take("NaN") && !take("Infinity") && !take("-Infinity")) // As Python writes them.
            return number();
        replace(start, "null");
        return true;
    }

    bool digits()
    {
        const char *start = m_position;
        while (peek() >= '0' && peek() <= '9')
            ++m_position;
        return m_position != start;
    }

    bool number()
    {
        const char *start = m_position;
        const bool isNegative = take('-');
        if (!(take('0') || digits()) || (take('.') && !digits()))
            return false;
        const bool hasExponent = take('e') || take('E');
        if (hasExponent) {
            std::ignore = take('+') || take('-');
            if (!digits())
                return false;
        }
        const bool mayOverflow = hasExponent || m_position - start > std::numeric_limits<double>::max_exponent10;
        if (m_isStrict && mayOverflow && !parseJson({start, m_position}))
            replace(start, isNegative ? "-1.7976931348623157e308" : "1.7976931348623157e308");
        return true;
    }

    bool restOfString()
    {
        for (;;) {
            const char *next = m_position;
            while (next != m_end && *next != '"' && *next != '\\' && uchar(*next) >= 0x20)
                ++next;
            m_position = next;
            if (take('"'))
                return true;
            if (!escape())
                return false;
        }
    }

    bool escape()
    {
        const char *start = m_position;
        const std::optional<char16_t> unit = takeCodeUnit();
        if (!unit)
            return take('\\') && std::string_view(R"("\/bfnrt)").find(peek()) != std::string_view::npos && take(peek());
        if (!m_isStrict || !QChar::isSurrogate(*unit))
            return true;

        const char *afterFirst = m_position;
        if (QChar::isHighSurrogate(*unit) && QChar::isLowSurrogate(takeCodeUnit().value_or(0)))
            return true;
        m_position = afterFirst;
        replace(start, "\\ufffd");
        return true;
    }

    /// A `\u` with its four digits.
    std::optional<char16_t> takeCodeUnit()
    {
        constexpr qsizetype length = 6;
        quint16 unit = 0;
        if (m_end - m_position < length || m_position[0] != '\\' || m_position[1] != 'u'
            || std::from_chars(m_position + 2, m_position + length, unit, 16).ptr != m_position + length)
            return std::nullopt;
        m_position += length;
        return unit;
    }

    const char *m_end;
    const char *m_position;
    const char *m_copied; ///< Everything before this is in m_repaired.
    bool m_isStrict;
    int m_depth = 0;
    std::bitset<limits::messageDepth + 1> m_isObject; ///< By depth.
    QByteArray m_repaired;
    bool m_hasRepaired = false;
};

const char *endOfString(const char *start, const char *end)
{
    for (const char *quote = start;;) {
        quote = static_cast<const char *>(std::memchr(quote + 1, '"', end - quote - 1));
        const char *escapes = quote;
        while (escapes[-1] == '\\')
            --escapes;
        if ((quote - escapes) % 2 == 0)
            return quote + 1;
    }
}

} // namespace

Result<SharedBytes> scanJson(const SharedBytes &text, JsonRepair repair)
{
    QByteArrayView value = text.view().sliced(text.view().startsWith("\xEF\xBB\xBF") ? 3 : 0);
    while (!value.isEmpty() && isJsonSpace(value.front()))
        value = value.sliced(1);
    while (!value.isEmpty() && isJsonSpace(value.back()))
        value.chop(1);

    Scanner scanner(value, repair);
    if (!scanner.scan())
        return scanner.isTooDeep() ? tooDeepJson() : invalidJson(scanner.position() - text.view().begin() + 1);
    if (!value.isValidUtf8())
        return Error{ErrorKind::BadInput, Message::tr("It is not UTF-8 text.")};
    return scanner.hasRepaired() ? SharedBytes(scanner.takeRepaired()) : text.part(value);
}

const char *endOfJsonValue(const char *start, const char *end)
{
    const char *position = start;
    if (*start != '"' && *start != '{' && *start != '[') {
        while (position != end && *position != ',' && *position != '}' && *position != ']' && !isJsonSpace(*position))
            ++position;
        return position;
    }
    int depth = 0;
    do {
        depth += int(*position == '{' || *position == '[') - int(*position == '}' || *position == ']');
        position = *position == '"' ? endOfString(position, end) : position + 1;
    } while (depth > 0);
    return position;
}

} // namespace patchbay
