#include "core/mcp/jsonrpc/messageparser.h"

#include "core/base/limits.h"
#include "core/base/workerpool.h"

namespace patchbay {

void MessageParser::add(qsizetype bytes, Reader read)
{
    if (m_queuedBytes > 4 * limits::messageBytes) {
        emit overLimit({ErrorKind::OverLimit, Message::tr("The server sends messages faster than they can be read.")});
        return;
    }
    m_queuedBytes += bytes;
    m_queue.push_back({bytes, std::move(read)});
    drain();
}

void MessageParser::then(Step step)
{
    m_queue.push_back({0, [step = std::move(step)] { return step; }});
    drain();
}

void MessageParser::drain()
{
    if (std::exchange(m_busy, true))
        return;
    while (!m_queue.empty()) {
        Item item = std::move(m_queue.front());
        m_queue.pop_front();
        m_queuedBytes -= item.bytes;
        if (item.bytes >= limits::largeMessageBytes) {
            computeInPool(this, std::move(item.read), [this](const Step &step) {
                step();
                m_busy = false;
                drain();
            });
            return;
        }
        item.read()();
    }
    m_busy = false;
}

} // namespace patchbay
