#include "core/base/bytes/linesplitter.h"

#include <algorithm>

namespace patchbay {

QList<LineSplitter::Line> LineSplitter::feed(QByteArrayView chunk)
{
    QList<Line> lines;
    const char *position = chunk.begin();
    const char *lineFeed = nullptr;
    while (position != chunk.end()) {
        if (std::exchange(m_afterCarriageReturn, false) && *position == '\n') {
            ++position;
            continue;
        }
        // Each search is made once for each stretch, so that the time stays linear whichever ending is in use.
        if (!lineFeed || lineFeed < position)
            lineFeed =
                position + std::min(std::string_view(position, chunk.end()).find('\n'), size_t(chunk.end() - position));
        const char *end =
            position + std::min(std::string_view(position, lineFeed).find('\r'), size_t(lineFeed - position));
        if (!m_skippingRest) {
            const qsizetype room = m_maxLineBytes - m_line.size();
            m_line.append(position, std::min<qsizetype>(room, end - position));
            m_skippingRest = end - position > room;
            if (m_skippingRest)
                lines.append({takeRest(), true});
        }
        if (end == chunk.end())
            break;
        if (!std::exchange(m_skippingRest, false))
            lines.append({takeRest(), false});
        m_afterCarriageReturn = *end == '\r';
        position = end + 1;
    }
    return lines;
}

} // namespace patchbay
