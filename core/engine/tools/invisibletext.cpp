#include "core/engine/tools/invisibletext.h"

#include "core/base/text.h"

#include <QStringList>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <span>

namespace patchbay {

namespace {

struct CodeRange
{
    char32_t first;
    char32_t last;
};

bool isInRanges(char32_t code, std::initializer_list<CodeRange> ranges)
{
    return std::ranges::any_of(ranges, [code](CodeRange range) { return code >= range.first && code <= range.last; });
}

/// Controls other than white space, the interlinear annotations, and Unicode's Default_Ignorable_Code_Point.
bool isInvisibleCode(char32_t code)
{
    if (code < 0x7F)
        return code < 0x20 && code != '\t' && code != '\n' && code != '\r';
    return isInRanges(code, {{0x7F, 0x9F},
                             {0xAD, 0xAD},
                             {0x34F, 0x34F},
                             {0x61C, 0x61C},
                             {0x115F, 0x1160},
                             {0x17B4, 0x17B5},
                             {0x180B, 0x180F},
                             {0x200B, 0x200F},
                             {0x202A, 0x202E},
                             {0x2060, 0x206F},
                             {0x3164, 0x3164},
                             {0xFE00, 0xFE0F},
                             {0xFEFF, 0xFEFF},
                             {0xFFA0, 0xFFA0},
                             {0xFFF0, 0xFFFB},
                             {0x1BCA0, 0x1BCA3},
                             {0x1D173, 0x1D17A},
                             {0xE0000, 0xE0FFF}});
}

/// The blocks that emoji come from. Qt has no property for them.
bool isPictograph(char32_t code)
{
    return isInRanges(code, {{0xA9, 0xA9},
                             {0xAE, 0xAE},
                             {0x203C, 0x203C},
                             {0x2049, 0x2049},
                             {0x2100, 0x2BFF},
                             {0x3030, 0x303D},
                             {0x3297, 0x3299},
                             {0x1F000, 0x1FAFF}});
}

/// Arabic and its neighbors, and the scripts of South and Southeast Asia: they are spelled with joiners, or written
/// without spaces.
bool needsZeroWidthCharacters(char32_t code)
{
    return isInRanges(code, {{0x600, 0x109F}, {0x1780, 0x18AF}, {0xFB50, 0xFDFF}, {0xFE70, 0xFEFC}})
           && !isInvisibleCode(code);
}

bool isRightToLeftLetter(char32_t code)
{
    const QChar::Direction direction = QChar::direction(code);
    return QChar::isLetter(code) && (direction == QChar::DirR || direction == QChar::DirAL);
}

/// Whether the invisible character at `index` does its usual job there. In a run of them, the second never does.
bool isOrdinaryAt(std::span<const uint> codes, size_t index, bool hasRightToLeft)
{
    const char32_t code = codes[index];
    const char32_t before = index > 0 ? codes[index - 1] : U' ';
    const char32_t after = index + 1 < codes.size() ? codes[index + 1] : U' ';
    if (code == 0x200D && isPictograph(after) && (isPictograph(before) || before == 0xFE0F))
        return true;
    if (isInvisibleCode(before))
        return false;
    if (code == 0xFE0E || code == 0xFE0F)
        return isPictograph(before) || after == 0x20E3; // The latter is a keycap.
    if (isInRanges(code, {{0xFE00, 0xFE02}, {0xE0100, 0xE011F}}))
        return QChar::script(before) == QChar::Script_Han || (code == 0xFE00 && isPictograph(before));
    if (isInRanges(code, {{0x180B, 0x180F}, {0x200B, 0x200D}}))
        return needsZeroWidthCharacters(before);
    if (isInRanges(code, {{0x61C, 0x61C}, {0x200E, 0x200F}}))
        return hasRightToLeft;
    return code == 0xAD && QChar::isLetter(before) && QChar::isLetter(after); // A soft hyphen.
}

/// The flags of England, Scotland and Wales are the only emoji that are spelled with tags.
void removeTagFlags(QString &text)
{
    for (const std::string_view region : {"gbeng", "gbsct", "gbwls"}) {
        std::u32string flag{0x1F3F4};
        for (const char letter : region)
            flag += char32_t(0xE0000 + letter);
        text.replace(QString::fromStdU32String(flag + char32_t(0xE007F)), " ");
    }
}

void collectSchemaTexts(const Json &json, QStringList &texts)
{
    if (json.is_string())
        texts.append(decodedValue(json.get_ref<const std::string &>()));
    if (!json.is_structured())
        return;
    for (const auto &[key, value] : json.items()) {
        texts.append(decodedValue(key));
        collectSchemaTexts(value, texts);
    }
}

} // namespace

QList<char32_t> findInvisibleCharacters(QString text)
{
    removeTagFlags(text);
    const QList<uint> codes = text.toUcs4();
    const bool hasRightToLeft = std::ranges::any_of(codes, isRightToLeftLetter);
    std::set<char32_t> found;
    for (qsizetype i = 0; i < codes.size(); ++i) {
        if (isInvisibleCode(codes[i]) && !isOrdinaryAt({codes.constData(), size_t(codes.size())}, i, hasRightToLeft))
            found.insert(codes[i]);
    }
    return {found.begin(), found.end()};
}

QList<char32_t> findInvisibleCharacters(const RawObject &tool)
{
    const auto isPlainAscii = [](const RawJson &json) {
        return std::ranges::all_of(json.text(), [](char byte) { return uchar(byte) < 0x7F; }) && !json.mentions("\\u")
               && !json.mentions("\\b") && !json.mentions("\\f");
    };
    QStringList texts;
    for (const RawJson &part :
         {tool["name"], tool["title"], tool["description"], tool["annotations"]["title"], tool["inputSchema"]}) {
        if (!isPlainAscii(part))
            collectSchemaTexts(part.toJson(), texts);
    }
    return texts.isEmpty() ? QList<char32_t>() : findInvisibleCharacters(texts.join(u'\n'));
}

QString codePointNames(const QList<char32_t> &codePoints)
{
    constexpr qsizetype maxNames = 4;
    QStringList names;
    for (const char32_t code : codePoints.mid(0, maxNames))
        names.append(QString::asprintf("U+%04X", uint(code)));
    return names.join(", ") + (codePoints.size() > maxNames ? ", …" : "");
}

} // namespace patchbay
