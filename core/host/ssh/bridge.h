#pragma once

#include "core/engine/engine.h"
#include "core/host/control/clientsession.h"
#include "core/platform/standardstreams.h"

namespace patchbay {

/// The far end of an SshConnection: the control protocol on stdin and stdout, for the one engine of a home.
class Bridge : public QObject
{
    Q_OBJECT

public:
    explicit Bridge(const EngineOptions &options);

    /// Later emits closed(), as the end of stdin does.
    void close();

signals:
    void closed();

private:
    std::unique_ptr<QIODevice> m_streams = openStandardStreams();
    std::shared_ptr<EngineConnection> m_connection;
    TaskPtr<ClientSession> m_session;
};

} // namespace patchbay
