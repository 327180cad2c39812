#include "core/host/control/controlserver.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/host/inprocess/clientchannel.h"
#include "core/platform/localipc.h"

#include <QLocalSocket>

#include <algorithm>

namespace patchbay {

ControlServer::ControlServer(Engine &engine, QString program)
    : m_engine(engine)
    , m_program(std::move(program))
{
    connect(&m_server, &QLocalServer::newConnection, this, &ControlServer::accept);
}

Status ControlServer::listen(const QString &socket)
{
    m_server.close();
    if (!listenPrivately(m_server, socket))
        return Error{ErrorKind::File, Message::tr("Cannot listen on %1: %2.").arg(socket).arg(m_server.errorString())};
    qCInfo(lcControl) << "Listening on" << socket;
    return Done{};
}

void ControlServer::accept()
{

    while (std::unique_ptr<QLocalSocket> socket{m_server.nextPendingConnection()}) {
        if (!ownPeerOf(*socket) || std::ssize(m_clients) >= 2 * limits::engineClients) {
            qCWarning(lcControl) << "Refused a client: it is another user's, or there are too many.";

            continue;
        }
        const auto subscribe = [this](const Caller &caller) {
            const auto channel = std::make_shared<ClientChannel>(m_engine, caller);
            m_engine.admit(channel.get(), caller.variables);
            return channel;
        };
        const bool isFull = std::ranges::count_if(m_clients, &ClientSession::isAdmitted) >= limits::engineClients;
        QIODevice *stream = streamOf(std::move(socket)).release();
        const auto client = m_clients.insert(
            m_clients.end(),
            makeTask<ClientSession>(*stream, m_program, isFull ? ClientSession::ConnectionOpener() : subscribe));
        stream->setParent(client->get());
        connect(client->get(), &ClientSession::ended, this, [this, client] {
            m_clients.erase(client);
            emit clientsChanged();
        });
        emit clientsChanged();
    }
}

} // namespace patchbay
