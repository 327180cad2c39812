#pragma once

#include "core/net/http/httptypes.h"

#include <QByteArray>

#include <memory>
#include <optional>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's name.

namespace patchbay {

/// Reads one HTTP/1.1 response as it arrives. Interim responses, such as 103 Early Hints, are skipped.
class ResponseParser
{
public:
    ResponseParser();
    ~ResponseParser();
    Q_DISABLE_COPY_MOVE(ResponseParser)

    /// Gives the bytes of the body that were among these, or nothing if they are no HTTP.
    std::optional<QByteArray> feed(const QByteArray &bytes);
    const std::optional<HttpHead> &head() const { return m_head; }
    bool isDone() const;
    /// Whether the end of the connection is the proper end of this body.
    bool endsWithConnection() const;
    /// Once it is done: whether the connection may carry another request.
    bool keepsAlive() const;

private:
    struct Parser;

    std::unique_ptr<Parser> m_parser;
    QByteArray m_unparsed;
    std::optional<HttpHead> m_head;
};

/// The head of the HTTP response that these bytes start with. Nothing while it is incomplete, or if they are no HTTP.
std::optional<HttpHead> parseResponseHead(const QByteArray &bytes);

/// Unpacks a body in the `gzip` or `deflate` coding as it arrives.
class Inflater
{
public:
    Inflater();
    ~Inflater();
    Q_DISABLE_COPY_MOVE(Inflater)

    void add(const QByteArray &packed) { m_packed += packed; }
    /// The next piece, of a bounded size however well it was packed. Empty when more input is needed, and nothing
    /// if the input is damaged.
    std::optional<QByteArray> take();

private:
    std::unique_ptr<z_stream_s> m_stream;
    QByteArray m_packed;
};

} // namespace patchbay
