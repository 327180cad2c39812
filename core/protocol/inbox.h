#pragma once

#include "core/base/flow.h"
#include "core/base/json.h"

#include <deque>

namespace patchbay {

/// Parses a connection's messages, the large ones on the worker pool, and hands them on in the order they came.
class Inbox : public Flow
{
    Q_OBJECT

public:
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

    void stop() override { m_queue.clear(); }
    void drain();
    void handOn(Result<Json> message, const QByteArray &bytes);

    std::deque<Item> m_queue;
    qsizetype m_queuedBytes = 0;
    bool m_busy = false;
};

} // namespace patchbay
