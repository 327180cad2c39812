#include "core/host/control/jsonchannel.h"

#include "core/base/limits.h"

#include <QLocalSocket>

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
         m_lines.feed(m_device && m_device->isOpen() ? m_device->read(m_device->bytesAvailable()) : QByteArray())) {
        if (line.cut)
            emit ended();
        else if (m_inbox)
            m_inbox->add(line.bytes);
    }
}

void JsonChannel::send(const Json &message)
{
    if (m_device->isWritable())
        m_device->write(dumpJson(message) + '\n');
    // Otherwise it would wait for the next turn of the event loop.
    if (auto *socket = qobject_cast<QLocalSocket *>(m_device))
        socket->flush();
}

} // namespace patchbay
