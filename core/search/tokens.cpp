#include "core/search/tokens.h"

namespace patchbay {

qsizetype estimateTokens(QByteArrayView utf8)
{
    constexpr qsizetype bytesPerToken = 4;
    return (utf8.size() + bytesPerToken - 1) / bytesPerToken;
}

qsizetype toolTokens(const RawObject &definition)
{
    return estimateTokens(definition["name"].text()) + estimateTokens(definition["description"].text())
           + estimateTokens(definition["inputSchema"].text());
}

} // namespace patchbay
