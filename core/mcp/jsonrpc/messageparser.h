#pragma once

#include "core/base/limits.h"
#include "core/base/result.h"
#include "core/base/task.h"

#include <deque>

namespace patchbay {

/// Reads a connection's messages, the large ones on the worker pool, and acts on them in the order they came.
class MessageParser : public Task
{
    Q_OBJECT

public:
    using Step = std::function<void()>;

    /// `read` parses one message on any thread, so it must own what it reads. The step that it gives runs on this one.
    /// A small message that has none before it is done with before this returns.
    template<typename Reader>
    void add(qsizetype bytes, Reader read)
    {
        if (m_busy || bytes >= limits::largeMessageBytes) {
            enqueue({bytes, std::move(read)});
            return;
        }
        m_busy = true;
        read()();
        resume();
    }

    /// Calls `step` once everything added so far is done with.
    template<typename Function>
    void then(Function step)
    {
        add(0, [step = std::move(step)] { return step; });
    }

signals:
    /// Too much was waiting, so a message was dropped.
    void overLimit(const patchbay::Error &error);

private:
    struct Item
    {
        qsizetype bytes;
        std::function<Step()> read;
    };

    void stop() override { m_queue.clear(); }
    void enqueue(Item item);
    void resume();

    std::deque<Item> m_queue;
    qsizetype m_queuedBytes = 0;
    bool m_busy = false;
};

} // namespace patchbay
