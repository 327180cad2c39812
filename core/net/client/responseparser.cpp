#include "core/net/client/responseparser.h"

#include "core/base/limits.h"

#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/parser.hpp>

#include <zlib.h>

namespace patchbay {

struct ResponseParser::Parser : boost::beast::http::response_parser<boost::beast::http::buffer_body>
{
    Parser()
    {
        header_limit(limits::httpHeadBytes);
        body_limit(std::numeric_limits<quint64>::max()); // Whoever takes the body limits it.
    }

    HttpHead head()
    {
        HttpHead head{int(get().result_int()), QString::fromStdString(get().reason())};
        for (const auto &field : get())
            head.headers.append(
                {QByteArray::fromStdString(field.name_string()), QByteArray::fromStdString(field.value())});
        return head;
    }
};

ResponseParser::ResponseParser()
    : m_parser(std::make_unique<Parser>())
{}

ResponseParser::~ResponseParser() = default;

std::optional<QByteArray> ResponseParser::feed(const QByteArray &bytes)
{
    m_unparsed += bytes;
    QByteArray body(m_unparsed.size(), Qt::Uninitialized);
    auto room = size_t(body.size());
    boost::beast::error_code error;
    while (!error && !m_unparsed.isEmpty() && !m_parser->is_done()) {
        m_parser->get().body() = {body.end() - room, room};
        m_unparsed.remove(
            0, qsizetype(m_parser->put(boost::asio::const_buffer(m_unparsed.constData(), m_unparsed.size()), error)));
        room = m_parser->get().body().size;
        if (error || m_head || !m_parser->is_header_done())
            continue;
        if (m_parser->get().result_int() / 100 == 1)
            m_parser = std::make_unique<Parser>();
        else
            m_head = m_parser->head();
    }
    if ((error && error != boost::beast::http::error::need_more)
        || (!isDone() && m_unparsed.size() > limits::httpHeadBytes))
        return std::nullopt;
    body.chop(qsizetype(room));
    return body;
}

bool ResponseParser::isDone() const
{
    return m_parser->is_done();
}

bool ResponseParser::endsWithConnection() const
{
    return m_head && m_parser->need_eof();
}

bool ResponseParser::keepsAlive() const
{
    return m_parser->keep_alive() && m_unparsed.isEmpty();
}

std::optional<HttpHead> parseResponseHead(const QByteArray &bytes)
{
    ResponseParser parser;
    std::ignore = parser.feed(bytes);
    return parser.head();
}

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
