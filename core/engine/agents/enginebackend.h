#pragma once

#include "core/engine/agents/agentpresence.h"
#include "core/engine/calls/servercall.h"
#include "core/gateway/backend/backend.h"

namespace patchbay {

/// This engine's servers, for a session that runs in it. Where a server has an instance for each project, that is the
/// one for the session's agent.
class EngineBackend : public Backend
{
    Q_OBJECT

public:
    EngineBackend(const ServerCall::Context &context, OpenSession options);

    QStringList serverNames() const override;
    ServerListing listingOf(const QString &server) override;
    bool relaysExtensions() const override { return true; }
    bool checksTools() const override { return true; }
    AgentScopePtr scope() const override { return m_context.config.access().scopeOf(m_options.agent); }

    void start() override;
    void attach(const AttachAgent &agent, bool awaitsRoots) override;
    /// The agent keeps its instances until `absenceLimit` has passed.
    void detach() override;

    std::unique_ptr<PendingCall> forward(RelayedRequest request, CallListener listener) override;
    void answer(const AnswerQuestion &answer) override;

    void refreshTools(const QString &server) override;
    bool isRefreshingTools(const QString &server) const override;

private:
    bool covers(const QString &server) const;
    void startInstance(const Supervisor &shared);

    ServerCall::Context m_context;
    OpenSession m_options;
    QString m_agent;
    bool m_awaitsRoots = false;
    std::optional<AgentPresence> m_presence;
    TimerPtr m_absence; ///< Runs while the agent is away.
};

} // namespace patchbay
