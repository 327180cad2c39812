#pragma once

#include "core/base/json.h"
#include "core/base/task.h"

#include <deque>

namespace patchbay {

/// Parses a connection's messages, the large ones on the worker pool, and hands them on in the order they came.
class MessageParser : public Task
{
    Q_OBJECT

public:
    /// From a server, one bad byte in a description should not cost the whole list. An agent's arguments are never
    /// rewritten.
    enum class BadBytes { Refuse, Replace };

    explicit MessageParser(BadBytes badBytes = BadBytes::Refuse)
        : m_badBytes(badBytes)
    {}

    void add(const QByteArray &bytes);
    /// Calls `step` once everything added so far has been handed on.
    void then(std::function<void()> step);

signals:
    /// The receiver may move from `message`.
    void parsed(patchbay::Json &message, const QByteArray &bytes);
    void unreadable(const QByteArray &bytes);
    /// A message was too deep, or too much was waiting.
    void overLimit(const patchbay::Error &error);

private:
    struct Item
    {
        QByteArray bytes{};
        std::function<void()> step{};
    };

    struct Reading;

    static Reading read(QByteArray bytes, BadBytes badBytes);
    void stop() override { m_queue.clear(); }
    void drain();
    void handOn(Reading reading);

    BadBytes m_badBytes;
    std::deque<Item> m_queue;
    qsizetype m_queuedBytes = 0;
    bool m_busy = false;
};

} // namespace patchbay
