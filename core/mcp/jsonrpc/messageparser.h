#pragma once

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
    /// Parses one message on any thread, so it must own what it reads. The step that it gives runs on this one.
    using Reader = std::function<Step()>;

    /// A small message that has none before it is done with before this returns.
    void add(qsizetype bytes, Reader read);
    /// Calls `step` once everything added so far is done with.
    void then(Step step);

signals:
    /// Too much was waiting, so a message was dropped.
    void overLimit(const patchbay::Error &error);

private:
    struct Item
    {
        qsizetype bytes;
        Reader read;
    };

    void stop() override { m_queue.clear(); }
    void drain();

    std::deque<Item> m_queue;
    qsizetype m_queuedBytes = 0;
    bool m_busy = false;
};

} // namespace patchbay
