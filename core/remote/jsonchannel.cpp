#include "core/remote/jsonchannel.h"

#include "core/base/limits.h"

namespace patchbay {

JsonChannel::JsonChannel(QIODevice &device)
    : m_device(&device)
    , m_lines(limits::controlMessageBytes)
    , m_inbox(makeOwned<Inbox>())
{
    connect(&device, &QIODevice::readyRead, this, &JsonChannel::readAvailable);
    connect(&device, &QIODevice::readChannelFinished, this, [this] {
        readAvailable();
        soon([this] { m_inbox->then([this] { emit ended(); }); });
    });
    connect(m_inbox.get(), &Inbox::parsed, this, [this](const Json &message) {
        if (message.is_object())
            emit received(message);
    });
    connect(m_inbox.get(), &Inbox::overLimit, this, &JsonChannel::ended);
    soon([this] { readAvailable(); });
}

void JsonChannel::stop()
{
    if (m_device)
        m_device->disconnect(this);
    m_inbox.reset();
}

void JsonChannel::readAvailable()
{
    for (const LineSplitter::Line &line :
         m_lines.feed(m_device && m_device->isOpen() ? m_device->readAll() : QByteArray())) {
        if (line.cut)
            emit ended();
        else if (m_inbox)
            m_inbox->add(line.bytes);
    }
}

void JsonChannel::send(Json message)
{
    message["jsonrpc"] = "2.0";
    if (m_device->isWritable())
        m_device->write(dumpJson(message) + '\n');
}

void JsonChannel::notify(const char *method, Json params)
{
    Json message{{"method", method}};
    message["params"] = std::move(params);
    send(std::move(message));
}

} // namespace patchbay
