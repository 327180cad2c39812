#pragma once

#include "core/api/hostaddress.h"
#include "core/engine/engineoptions.h"
#include "core/engine/servers/retryschedule.h"
#include "core/host/connection/reconnectingconnection.h"
#include "core/host/control/rpcengineconnection.h"
#include "core/host/ssh/sshcommand.h"

namespace patchbay {

struct SshOptions
{
    HostAddress address;
    Variables environment;
    /// A one-shot connection starts only the servers that it needs, and does not reconnect.
    EngineOptions::Lifetime lifetime = EngineOptions::Lifetime::Resident;
};

/// A connection to the engine of a home on another machine, through `ssh` and `patchbay-cli bridge`.
class SshConnection final : public ReconnectingConnection
{
    Q_OBJECT

public:
    SshConnection(SshOptions options, Caller caller);

    void submit(CommandId id, const Command &command) override;
    void close() override;

private:
    void connectNow();
    void onReady();
    void onInitialized(const EngineLink &engine);
    void fail(const Error &cause);
    QString remoteCommand() const;

    SshOptions m_options;
    Caller m_caller;
    Clock &m_clock = systemClock();
    RetrySchedule m_retries;
    TimerPtr m_timer;
    TaskPtr<SshCommand> m_ssh;
    std::unique_ptr<RpcEngineConnection> m_rpc;
};

} // namespace patchbay
