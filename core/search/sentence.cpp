#include "core/search/sentence.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace patchbay {

namespace {

constexpr qsizetype maxSentenceScan = 1000;
constexpr qsizetype maxSentenceLength = 120;

bool continuesInLowerCase(QStringView rest)
{
    const auto next = std::ranges::find_if_not(rest, [](QChar character) { return character.isSpace(); });
    return next != rest.end() && next->isLower();
}

bool endsInAbbreviation(QStringView text)
{
    constexpr std::array<QStringView, 5> abbreviations{u"e.g", u"i.e", u" vs", u"U.S", u" incl"};
    return std::ranges::any_of(abbreviations, [text](QStringView each) { return text.endsWith(each); });
}

/// Such as `# Overview`, `Purpose:` or `<usecase>`, which say nothing without the next line.
bool isHeading(QStringView line)
{
    constexpr qsizetype maxLabelLength = 20;
    return line.startsWith(u'#') || (line.size() <= maxLabelLength && (line.endsWith(u':') || line.endsWith(u'>')));
}

} // namespace

qsizetype firstSentenceEnd(QStringView description)
{
    const QStringView text = description.left(maxSentenceScan);
    qsizetype lineStart = 0;
    for (qsizetype position = 0; position < text.size(); ++position) {
        const QChar character = text[position];
        const QStringView rest = text.sliced(position + 1);
        if (character == u'。' || character == u'！' || character == u'？')
            return position + 1;
        if (character == u'.' || character == u'!' || character == u'?') {
            const bool isBeforeSpace = rest.isEmpty() || rest.front().isSpace();
            if (isBeforeSpace && !endsInAbbreviation(text.first(position)) && !continuesInLowerCase(rest))
                return position + 1;
        } else if (character == u'\n') {
            const QStringView line = text.sliced(lineStart, position - lineStart).trimmed();
            if (!line.isEmpty() && !isHeading(line) && !line.endsWith(u',') && !continuesInLowerCase(rest))
                return position;
            lineStart = position + 1;
        }
    }
    return text.size();
}

QString firstSentence(const QString &description)
{
    QString sentence = visibleLine(description.first(firstSentenceEnd(description)));
    if (sentence.endsWith(u'.') || sentence.endsWith(u'。'))
        sentence.chop(1);
    // A Chinese character says, and costs, about as much as three letters.
    const auto isWide = [](QChar character) { return character >= u'\u2e80'; };
    const bool isMostlyWide = std::ranges::count_if(std::as_const(sentence), isWide) * 2 > sentence.size();
    return excerpt(sentence, isMostlyWide ? maxSentenceLength / 3 : maxSentenceLength);
}

QString visibleLine(const QString &text)
{
    static const QRegularExpression format(R"(\p{Cf})");
    // Through UTF-8, which drops half a surrogate pair: a regular expression would refuse the whole text for it.
    return withoutControls(QString::fromUtf8(text.simplified().toUtf8())).remove(format).simplified();
}

} // namespace patchbay
