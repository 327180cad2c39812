#include "core/mcp/transport/onewayposts.h"

#include "core/base/limits.h"

namespace patchbay {

void OneWayPosts::start(ReplyStreamPtr stream, HttpRequest request)
{
    constexpr Duration patience = std::chrono::seconds(3);
    // Until the server answers, the message may still be waiting for a token, a name or a connection.
    constexpr Duration longestDelivery = std::chrono::minutes(2);
    if (std::ssize(m_posts) == limits::pendingRequests)
        m_posts.erase(m_posts.begin());

    const quint64 key = ++m_lastKey;
    Post &post = m_posts[key] = {std::move(stream)};
    post.alarm = m_clock.after(patience, [=, this] {
        dropAfter(key, longestDelivery);
        emit acknowledged();
    });
    connect(post.stream.get(), &ReplyStream::headReceived, this, [=, this] { dropAfter(key, patience); });
    connect(post.stream.get(), &ReplyStream::ended, this, [this, key] { drop(key); });
    post.stream->start(std::move(request));
}

void OneWayPosts::dropAfter(quint64 key, Duration delay)
{
    m_posts.at(key).alarm = m_clock.after(delay, [this, key] { drop(key); });
}

void OneWayPosts::drop(quint64 key)
{
    m_posts.erase(key);
    emit acknowledged();
}

} // namespace patchbay
