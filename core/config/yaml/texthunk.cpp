#include "core/config/yaml/texthunk.h"

#include <algorithm>

namespace patchbay {

TextHunk TextHunk::between(const QByteArray &oldText, const QByteArray &newText)
{
    constexpr qsizetype context = 48;
    const qsizetype samePrefix = std::ranges::mismatch(oldText, newText).in1 - oldText.begin();
    const qsizetype sameSuffix =
        std::mismatch(oldText.rbegin(), oldText.rend() - samePrefix, newText.rbegin(), newText.rend() - samePrefix)
            .first
        - oldText.rbegin();
    const qsizetype start = std::max<qsizetype>(0, samePrefix - context);
    const qsizetype tail = std::max<qsizetype>(0, sameSuffix - context);
    return {start, oldText.sliced(start).chopped(tail), newText.sliced(start).chopped(tail)};
}

std::optional<QByteArray> TextHunk::appliedTo(QByteArray text) const
{
    const qsizetype found = text.mid(position, before.size()) == before ? position : text.indexOf(before);
    if (found < 0)
        return std::nullopt;
    return text.replace(found, before.size(), after);
}

} // namespace patchbay
