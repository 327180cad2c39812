#pragma once

#include "core/mcp/transport/replystream.h"

#include <map>

namespace patchbay {

/// The POSTs of notifications and responses, which need no reply. Some servers never end theirs, or never begin it.
class OneWayPosts : public QObject
{
    Q_OBJECT

public:
    explicit OneWayPosts(Clock &clock)
        : m_clock(clock)
    {}

    void start(ReplyStreamPtr stream, HttpRequest request);
    bool isEmpty() const { return m_posts.empty(); }
    void clear() { m_posts.clear(); }

signals:
    /// One has ended, or nothing should wait for it any longer.
    void acknowledged();

private:
    struct Post
    {
        ReplyStreamPtr stream;
        AlarmPtr alarm{};
    };

    void drop(quint64 key);
    void dropAfter(quint64 key, Duration delay);

    Clock &m_clock;
    std::map<quint64, Post> m_posts;
    quint64 m_lastKey = 0;
};

} // namespace patchbay
