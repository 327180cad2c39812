#pragma once

#include <QByteArray>
#include <QList>

namespace patchbay {

/// Cuts a byte stream into lines, wherever its chunks happen to end. A line ends at LF, CR or CRLF.
class LineSplitter
{
public:
    struct Line
    {
        QByteArray bytes;
        bool cut = false; ///< It was longer than the limit; the rest is dropped.
    };

    explicit LineSplitter(qsizetype maxLineBytes)
        : m_maxLineBytes(maxLineBytes)
    {}

    /// The lines that `chunk` completes. An overlong line is given as soon as it passes the limit.
    QList<Line> feed(QByteArrayView chunk);
    /// At the end of the stream: what follows the last line break.
    QByteArray takeRest() { return std::exchange(m_line, {}); }

private:
    qsizetype m_maxLineBytes;
    QByteArray m_line;
    bool m_skippingRest = false;
    bool m_afterCarriageReturn = false;
};

} // namespace patchbay
