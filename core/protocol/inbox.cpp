#include "core/protocol/inbox.h"

#include "core/base/limits.h"
#include "core/base/workerpool.h"

#include <nlohmann/json.hpp>

namespace patchbay {

void Inbox::add(const QByteArray &bytes)
{
    if (m_queuedBytes > 4 * limits::messageBytes) {
        emit overLimit({ErrorKind::OverLimit, Message::tr("The server sends messages faster than they can be read.")});
        return;
    }
    m_queuedBytes += bytes.size();
    m_queue.push_back({bytes});
    drain();
}

void Inbox::then(std::function<void()> step)
{
    m_queue.push_back({{}, std::move(step)});
    drain();
}

void Inbox::drain()
{
    constexpr qsizetype largeMessage = 512 * limits::kibibyte;
    if (std::exchange(m_busy, true))
        return;
    while (!m_queue.empty()) {
        const Item item = std::move(m_queue.front());
        m_queue.pop_front();
        m_queuedBytes -= item.bytes.size();
        if (item.step) {
            item.step();
        } else if (item.bytes.size() < largeMessage) {
            handOn(parseJson(item.bytes), item.bytes);
        } else {
            runInPool(
                this, [bytes = item.bytes] { return parseJson(bytes); },
                [this, bytes = item.bytes](Result<Json> message) {
                    handOn(std::move(message), bytes);
                    m_busy = false;
                    drain();
                });
            return;
        }
    }
    m_busy = false;
}

void Inbox::handOn(Result<Json> message, const QByteArray &bytes)
{
    if (message) {
        emit parsed(*message, bytes);
    } else if (message.error().kind == ErrorKind::OverLimit) {
        emit overLimit(message.error());
    } else if (!bytes.isValidUtf8()) {
        // One bad byte in a description should not cost the whole list.
        const QByteArray mended = QString::fromUtf8(bytes).toUtf8();
        handOn(parseJson(mended), mended);
    } else {
        emit unreadable(bytes);
    }
}

} // namespace patchbay
