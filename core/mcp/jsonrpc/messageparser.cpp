#include "core/mcp/jsonrpc/messageparser.h"

#include "core/base/workerpool.h"

namespace patchbay {

void MessageParser::enqueue(Item item)
{
    if (item.bytes > 0 && m_queuedBytes > 4 * limits::messageBytes) {
        emit overLimit({ErrorKind::OverLimit, Message::tr("The server sends messages faster than they can be read.")});
        return;
    }
    m_queuedBytes += item.bytes;
    m_queue.push_back(std::move(item));
    if (!std::exchange(m_busy, true))
        resume();
}

void MessageParser::resume()
{
    while (!m_queue.empty()) {
        Item item = std::move(m_queue.front());
        m_queue.pop_front();
        m_queuedBytes -= item.bytes;
        if (item.bytes >= limits::largeMessageBytes) {
            computeInPool(this, std::move(item.read), [this](const Step &step) {
                step();
                resume();
            });
            return;
        }
        item.read()();
    }
    m_busy = false;
}

} // namespace patchbay
