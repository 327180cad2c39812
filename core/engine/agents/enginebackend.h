#pragma once

#include "core/engine/agents/agentpresence.h"
#include "core/engine/calls/servercall.h"
#include "core/gateway/backend/backend.h"

namespace patchbay {

/// This engine's servers, for a session that runs in it. Where a server has an instance for each project, that is the
/// one for the session's agent.
class EngineBackend final : public Backend
{
    Q_OBJECT

public:
    EngineBackend(const ServerCall::Context &context, const ConfigStore &config, OpenSession options);

    QStringList serverNames() const override;
    ServerListing listingOf(const QString &server) override;
    bool relaysExtensions() const override { return true; }

    void start() override { m_context.servers.want(m_options.servers); }
    void attach(const AttachAgent &agent, bool awaitsRoots) override;
    /// The agent keeps its instances until `absenceLimit` has passed.
    void detach() override;

    std::unique_ptr<PendingCall> forward(RelayedRequest request, CallListener listener) override;
    void answer(const AnswerQuestion &answer) override;

    void refreshTools(const QString &server) override;
    bool isRefreshingTools(const QString &server) const override;

private:
    void startInstance(const Supervisor &shared);

    ServerCall::Context m_context;
    const ConfigStore &m_config;
    OpenSession m_options;
    QString m_agent;
    bool m_awaitsRoots = false;
    std::optional<AgentPresence> m_presence;
    TimerPtr m_absence; ///< Runs while the agent is away.
};

} // namespace patchbay
