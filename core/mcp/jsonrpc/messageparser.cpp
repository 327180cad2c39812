#include "core/mcp/jsonrpc/messageparser.h"

#include "core/base/limits.h"
#include "core/base/workerpool.h"

#include <nlohmann/json.hpp>

namespace patchbay {

struct MessageParser::Reading
{
    QByteArray bytes;
    Result<Json> message;
};

MessageParser::Reading MessageParser::read(QByteArray bytes, BadBytes badBytes)
{
    if (badBytes == BadBytes::Replace)
        bytes = QString::fromUtf8(bytes).toUtf8();
    return {bytes, parseJson(bytes)};
}

void MessageParser::add(const QByteArray &bytes)
{
    if (m_queuedBytes > 4 * limits::messageBytes) {
        emit overLimit({ErrorKind::OverLimit, Message::tr("The server sends messages faster than they can be read.")});
        return;
    }
    m_queuedBytes += bytes.size();
    m_queue.push_back({bytes});
    drain();
}

void MessageParser::then(std::function<void()> step)
{
    m_queue.push_back({{}, std::move(step)});
    drain();
}

void MessageParser::drain()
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
            handOn(read(item.bytes, m_badBytes));
        } else {
            computeInPool(
                this,
                [bytes = item.bytes, badBytes = m_badBytes]() mutable { return read(std::move(bytes), badBytes); },
                [this](Reading reading) {
                    handOn(std::move(reading));
                    m_busy = false;
                    drain();
                });
            return;
        }
    }
    m_busy = false;
}

void MessageParser::handOn(Reading reading)
{
    if (reading.message)
        emit parsed(*reading.message, reading.bytes);
    else if (reading.message.error().kind == ErrorKind::OverLimit)
        emit overLimit(reading.message.error());
    else
        emit unreadable(reading.bytes);
}

} // namespace patchbay
