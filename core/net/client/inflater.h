#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's name.

namespace patchbay {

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
