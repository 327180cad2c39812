#include "core/net/responsehead.h"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

namespace patchbay {

std::optional<HttpHead> parseResponseHead(const QByteArray &bytes)
{
    boost::beast::http::response_parser<boost::beast::http::empty_body> parser;
    boost::beast::error_code error;
    parser.skip(true);
    parser.put(boost::asio::const_buffer(bytes.constData(), bytes.size()), error);
    if (!parser.is_header_done())
        return std::nullopt;
    HttpHead head{int(parser.get().result_int())};
    for (const auto &field : parser.get())
        head.headers.append({QByteArray::fromStdString(field.name_string()), QByteArray::fromStdString(field.value())});
    return head;
}

} // namespace patchbay
