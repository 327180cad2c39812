#include "core/host/ssh/bridge.h"

#include "core/host/local/localconnection.h"
#include "core/host/ssh/sshcommand.h"

namespace patchbay {

Bridge::Bridge(const EngineOptions &options)
{
    const QString program = "patchbay-cli bridge";
    const auto openLine = [this, options, program](const Caller &caller) {
        m_line = std::make_shared<HomeLine>(options, caller, program);
        connect(m_line.get(), &EngineLine::closed, this, &Bridge::closed);
        return m_line;
    };
    m_session = makeOwned<ClientSession>(m_streams, program, openLine);
    connect(m_session.get(), &ClientSession::ended, this, &Bridge::close);
    m_streams.write('\n' + QByteArray(SshCommand::readyLine) + '\n');
}

void Bridge::close()
{
    if (!std::exchange(m_session, nullptr))
        return;
    if (m_line)
        m_line->close();
    else
        emit closed();
}

} // namespace patchbay
