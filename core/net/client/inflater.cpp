#include "core/net/client/inflater.h"

#include "core/base/limits.h"

#include <zlib.h>

namespace patchbay {

Inflater::Inflater()
    : m_stream(std::make_unique<z_stream>())
{
    constexpr int eitherHeader = 32;
    inflateInit2(m_stream.get(), MAX_WBITS + eitherHeader);
}

Inflater::~Inflater()
{
    inflateEnd(m_stream.get());
}

std::optional<QByteArray> Inflater::take()
{
    QByteArray piece(256 * limits::kibibyte, Qt::Uninitialized);
    m_stream->next_in = reinterpret_cast<Bytef *>(m_packed.data());
    m_stream->avail_in = uInt(m_packed.size());
    m_stream->next_out = reinterpret_cast<Bytef *>(piece.data());
    m_stream->avail_out = uInt(piece.size());
    const int outcome = inflate(m_stream.get(), Z_SYNC_FLUSH);
    if (outcome != Z_OK && outcome != Z_STREAM_END && outcome != Z_BUF_ERROR)
        return std::nullopt;
    m_packed = outcome == Z_STREAM_END ? QByteArray() : m_packed.last(m_stream->avail_in);
    piece.chop(m_stream->avail_out);
    return piece;
}

} // namespace patchbay
