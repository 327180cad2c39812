#pragma once

#include <QByteArray>
#include <QList>

namespace patchbay {

/// Past a byte order mark.
inline qsizetype contentStartOf(const QByteArray &text)
{
    return text.startsWith("\xEF\xBB\xBF") ? 3 : 0;
}

/// Finds its way around the lines of a file's bytes, whichever line break the file uses, and collects changes to them.
/// All positions refer to the original text. That text is taken to end in a line break; if it does not, neither will
/// the result.
class TextLines
{
public:
    explicit TextLines(const QByteArray &text);

    qsizetype size() const { return m_text.size(); }
    /// 0 past the end.
    char at(qsizetype position) const { return position < size() ? m_text[position] : '\0'; }
    const QByteArray &lineBreak() const { return m_lineBreak; }

    qsizetype lineStart(qsizetype position) const;
    qsizetype nextLineStart(qsizetype position) const;
    qsizetype skipSpaces(qsizetype position) const;
    qsizetype skipSpacesBackward(qsizetype position) const;
    /// The first byte from here on that is neither white space nor part of a comment.
    qsizetype nextToken(qsizetype position) const;

    int indentAt(qsizetype position) const;
    bool startsLine(qsizetype position) const;
    /// Whether only spaces and a comment follow on the line.
    bool endsLine(qsizetype position) const;

    /// Changes must not overlap. Insertions at one position keep their order.
    void replace(qsizetype begin, qsizetype end, const QByteArray &bytes);
    void insert(qsizetype position, const QByteArray &bytes) { replace(position, position, bytes); }
    void insertLines(qsizetype lineStart, const QByteArrayList &lines);
    void erase(qsizetype begin, qsizetype end) { replace(begin, end, {}); }
    bool isReplaced(qsizetype position) const;

    QByteArray result() const;

private:
    struct Splice
    {
        qsizetype begin;
        qsizetype end;
        QByteArray bytes;
    };

    bool isBreak(qsizetype position) const { return at(position) == '\n' || at(position) == '\r'; }

    QByteArray m_text;
    QByteArray m_lineBreak = "\n";
    qsizetype m_contentStart = 0;
    bool m_lacksFinalBreak = false;
    QList<Splice> m_splices;
};

} // namespace patchbay
