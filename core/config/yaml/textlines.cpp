#include "core/config/yaml/textlines.h"

#include <algorithm>

namespace patchbay {

TextLines::TextLines(const QByteArray &text)
    : m_text(text)
    , m_contentStart(contentStartOf(text))
{
    if (const qsizetype second = nextLineStart(0); second > 0 && isBreak(second - 1))
        m_lineBreak = m_text.first(second).endsWith("\r\n") ? "\r\n" : m_text.sliced(second - 1, 1);
    m_lacksFinalBreak = size() > m_contentStart && !isBreak(size() - 1);
    if (m_lacksFinalBreak)
        m_text += m_lineBreak;
}

qsizetype TextLines::lineStart(qsizetype position) const
{
    while (position > m_contentStart && !isBreak(position - 1))
        --position;
    return position;
}

qsizetype TextLines::nextLineStart(qsizetype position) const
{
    while (position < size() && !isBreak(position))
        ++position;
    return std::min(size(), position + (at(position) == '\r' && at(position + 1) == '\n' ? 2 : 1));
}

qsizetype TextLines::skipSpaces(qsizetype position) const
{
    while (at(position) == ' ' || at(position) == '\t')
        ++position;
    return position;
}

qsizetype TextLines::skipSpacesBackward(qsizetype position) const
{
    while (position > 0 && (at(position - 1) == ' ' || at(position - 1) == '\t'))
        --position;
    return position;
}

qsizetype TextLines::nextToken(qsizetype position) const
{
    while (position < size() && endsLine(position))
        position = nextLineStart(position);
    return skipSpaces(position);
}

int TextLines::indentAt(qsizetype position) const
{
    const qsizetype start = lineStart(position);
    return int(skipSpaces(start) - start);
}

bool TextLines::startsLine(qsizetype position) const
{
    const qsizetype start = skipSpacesBackward(position);
    return start <= m_contentStart || isBreak(start - 1);
}

bool TextLines::endsLine(qsizetype position) const
{
    const qsizetype next = skipSpaces(position);
    return isBreak(next) || at(next) == '#';
}

void TextLines::replace(qsizetype begin, qsizetype end, const QByteArray &bytes)
{
    m_splices.append({begin, end, bytes});
}

void TextLines::insertLines(qsizetype lineStart, const QByteArrayList &lines)
{
    if (!lines.isEmpty())
        insert(lineStart, lines.join(m_lineBreak) + m_lineBreak);
}

bool TextLines::isReplaced(qsizetype position) const
{
    return std::ranges::any_of(m_splices,
                               [&](const Splice &splice) { return splice.begin <= position && position < splice.end; });
}

QByteArray TextLines::result() const
{
    std::vector<Splice> splices(m_splices.begin(), m_splices.end());
    std::ranges::stable_sort(splices, {}, [](const Splice &splice) { return std::pair(splice.begin, splice.end); });
    QByteArray text;
    qsizetype copied = 0;
    for (const Splice &splice : splices) {
        if (splice.begin > copied)
            text += m_text.sliced(copied, splice.begin - copied);
        text += splice.bytes;
        copied = std::max(copied, splice.end);
    }
    text += m_text.sliced(copied);
    if (m_lacksFinalBreak && text.endsWith(m_lineBreak))
        text.chop(m_lineBreak.size());
    return text;
}

} // namespace patchbay
