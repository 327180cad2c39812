#include "core/search/tokens.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

// o200k first cuts a text into words, groups of digits, punctuation and space, and most of those pieces are one token.
// So this counts runs of like characters, at costs that were fitted to the real tokenizer.

namespace patchbay {

namespace {

/// Those up to Cjk are letters.
enum class RunKind : quint8 {
    Lower,
    Upper,
    Accented,
    OtherAlphabet,
    Cjk,
    Digit,
    Punctuation,
    Symbol,
    Emoji,
    Space,
    LineBreak,
    None,
};

/// In hundredths of a token.
struct RunCost
{
    int base = 0;
    int included = 0; ///< How many characters the base pays for.
    int perCharacter = 0;
};

constexpr int wholeToken = 100;
constexpr int joinedPunctuationRefund = 64; ///< As in `_id` or `.com`.

/// In the order of RunKind.
constexpr std::array<RunCost, size_t(RunKind::None) + 1> runCosts{{
    {.base = 96, .included = 11, .perCharacter = 40},
    {.base = 96, .included = 4, .perCharacter = 30},
    {.perCharacter = wholeToken},
    {.base = 153, .included = 4, .perCharacter = 25},
    {.base = 29, .perCharacter = 63},
    {}, // Digits go in threes.
    {.base = 122, .included = 5, .perCharacter = 10},
    {.perCharacter = wholeToken},
    {.perCharacter = 150},
    {.base = wholeToken, .included = 16, .perCharacter = 2},
    {.base = wholeToken, .included = 4, .perCharacter = 6},
    {},
}};

constexpr RunKind runKindOf(char32_t character)
{
    using enum RunKind;
    if (character >= 0x10000 || QChar::isSurrogate(character))
        return Emoji;
    if (character >= 0x2000)
        return character >= 0x3040 && character < 0xfe00 ? Cjk : Symbol;
    if (character >= 0x80)
        return character < 0x250 ? Accented : OtherAlphabet;
    if (character >= 'a' && character <= 'z')
        return Lower;
    if (character >= 'A' && character <= 'Z')
        return Upper;
    if (character >= '0' && character <= '9')
        return Digit;
    if (character == ' ' || character == '\t')
        return Space;
    return character == '\n' || character == '\r' ? LineBreak : Punctuation;
}

constexpr auto asciiRunKinds = [] {
    std::array<RunKind, 0x80> kinds{};
    for (char32_t character = 0; character < kinds.size(); ++character)
        kinds[character] = runKindOf(character);
    return kinds;
}();

/// The first two bytes of a character in UTF-8 are enough to tell its kind.
RunKind runKindOfUtf8(uchar lead, uchar next)
{
    if (lead >= 0xf0)
        return RunKind::Emoji;
    return runKindOf(lead >= 0xe0 ? (lead & 0x0f) << 12 | (next & 0x3f) << 6 : (lead & 0x1f) << 6 | (next & 0x3f));
}

class TokenCounter
{
public:
    void addText(QByteArrayView utf8)
    {
        for (const char *position = utf8.begin(); position != utf8.end(); ++position)
            addByte(position, utf8.end());
    }

    /// As if it had no space between its parts, and no `\u` escapes.
    void addJson(const RawJson &json)
    {
        const char *const end = json.text().end();
        bool isInString = false;
        for (const char *position = json.text().begin(); position != end; ++position) {
            if (*position == '\\') {
                position = addEscape(position);
            } else if (isInString || uchar(*position) > ' ') {
                isInString ^= *position == '"';
                addByte(position, end);
            }
        }
    }

    qsizetype finish()
    {
        startRun(RunKind::None);
        return (m_cost + wholeToken / 2) / wholeToken;
    }

private:
    void addByte(const char *position, const char *end)
    {
        if (const auto byte = uchar(*position); byte < 0x80)
            add(asciiRunKinds[byte]);
        else if (byte >= 0xc0 && position + 1 != end)
            add(runKindOfUtf8(byte, uchar(position[1])));
    }

    /// Gives the escape's last byte. A RawJson is valid, so the escape is whole.
    const char *addEscape(const char *backslash)
    {
        if (backslash[1] != 'u') {
            add(RunKind::Punctuation);
            add(asciiRunKinds[uchar(backslash[1])]);
            return backslash + 1;
        }
        const char *const end = backslash + 6;
        quint16 unit = 0;
        std::from_chars(backslash + 2, end, unit, 16);
        if (!QChar::isLowSurrogate(unit))
            add(runKindOf(unit));
        return end - 1;
    }

    void add(RunKind kind)
    {
        if (kind != m_kind)
            startRun(kind);
        ++m_length;
    }

    void startRun(RunKind next)
    {
        const RunCost &cost = runCosts[size_t(m_kind)];
        m_cost += cost.base + cost.perCharacter * std::max<qsizetype>(0, m_length - cost.included);
        m_cost += adjustmentBefore(next);
        m_kind = next;
        m_length = 0;
    }

    /// What the run costs more or less than by its table, mostly because it shares a token with the next one.
    qsizetype adjustmentBefore(RunKind next) const
    {
        using enum RunKind;
        switch (m_kind) {
        case Upper:
        case Accented:
            return next == Lower ? -runCosts[size_t(Lower)].base : 0;
        case Digit:
            return (m_length + 2) / 3 * wholeToken;
        case Punctuation:
            if (next == LineBreak)
                return -wholeToken;
            return m_length == 1 && next <= Cjk ? -joinedPunctuationRefund : 0;
        case Space:
            // The last space is cut from the others, and joins whatever follows unless that is a digit.
            return (m_length > 1 ? wholeToken : 0) - (next == Digit ? 0 : wholeToken);
        default:
            return 0;
        }
    }

    RunKind m_kind = RunKind::None;
    qsizetype m_length = 0;
    qsizetype m_cost = 0;
};

} // namespace

qsizetype estimateTokens(QByteArrayView utf8)
{
    TokenCounter counter;
    counter.addText(utf8);
    return counter.finish();
}

qsizetype toolTokens(const RawObject &definition)
{
    TokenCounter counter;
    QByteArrayView separator = "{\"";
    for (const std::string_view key : {"name", "description", "inputSchema"}) {
        if (const RawJson value = definition[key]; value.exists()) {
            counter.addText(std::exchange(separator, ",\""));
            counter.addText(key);
            counter.addText("\":");
            counter.addJson(value);
        }
    }
    counter.addText("}");
    return counter.finish();
}

} // namespace patchbay
