#pragma once

#include "core/mcp/client/mcpcall.h"

namespace patchbay {

/// Asks a server for a sign of life at intervals. Any reply is one, even an error. Silence is confirmed with a request
/// of another kind, since some servers ignore `ping`.
class Keepalive : public Task
{
    Q_OBJECT
public:
    /// With an interval of zero it checks only when it is told to.
    Keepalive(McpSession &session, Duration interval);

    Duration interval() const { return m_interval; }
    void checkNow();

signals:
    void lost(const patchbay::Error &error);

private:
    enum class Attempt { First, Confirmation };

    void stop() override;
    void scheduleNext();
    void ask(Attempt attempt);
    void onOutcome(Attempt attempt, const RpcResult &result);

    QPointer<McpSession> m_session;
    Duration m_interval;
    TimerPtr m_nextCheck;
    std::unique_ptr<McpCall> m_call;
};

} // namespace patchbay
