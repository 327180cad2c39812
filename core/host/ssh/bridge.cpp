#include "core/host/ssh/bridge.h"

#include "core/host/local/localconnection.h"
#include "core/host/ssh/sshcommand.h"

namespace patchbay {

Bridge::Bridge(const EngineOptions &options)
{
    const QString program = "patchbay-cli bridge";
    const auto openConnection = [this, options, program](const Caller &caller) {
        m_connection = std::make_shared<LocalConnection>(options, caller, program);
        connect(m_connection.get(), &EngineConnection::closed, this, &Bridge::closed);
        return m_connection;
    };
    m_session = makeTask<ClientSession>(*m_streams, program, openConnection);
    connect(m_session.get(), &ClientSession::ended, this, &Bridge::close);
    m_streams->write('\n' + QByteArray(SshCommand::readyLine) + '\n');
}

void Bridge::close()
{
    if (!std::exchange(m_session, nullptr))
        return;
    if (m_connection)
        m_connection->close();
    else
        emit closed();
}

} // namespace patchbay
