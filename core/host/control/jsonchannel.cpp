#include "core/host/control/jsonchannel.h"

#include "core/base/limits.h"
#include "core/base/logging.h"

#include <QLocalSocket>

namespace patchbay {

JsonChannel::JsonChannel(QIODevice &device)
    : m_device(&device)
    , m_lines(limits::controlMessageBytes)
    , m_parser(makeTask<MessageParser>())
{
    connect(&device, &QIODevice::readyRead, this, &JsonChannel::readAvailable);
    connect(&device, &QIODevice::readChannelFinished, this, [this] {
        readAvailable();
        post([this] { m_parser->then([this] { emit ended(); }); });
    });
    connect(m_parser.get(), &MessageParser::parsed, this, [this](const Json &message) {
        if (message.is_object())
            emit received(message);
    });
    connect(m_parser.get(), &MessageParser::unreadable, this, [](const QByteArray &bytes) {
        if (!bytes.isEmpty())
            qCInfo(lcControl) << "Ignored" << bytes.size() << "bytes that are no JSON.";
    });
    connect(m_parser.get(), &MessageParser::overLimit, this, &JsonChannel::ended);
    post([this] { readAvailable(); });
}

void JsonChannel::stop()
{

    m_parser.reset();
}

void JsonChannel::readAvailable()
{
    for (const LineSplitter::Line &line :
         m_lines.feed(m_device && m_device->isOpen() ? m_device->read(m_device->bytesAvailable()) : QByteArray())) {
        if (line.cut)
            emit ended();
        else if (m_parser)
            m_parser->add(line.bytes);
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
