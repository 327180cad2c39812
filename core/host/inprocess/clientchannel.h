#pragma once

#include "core/engine/engine.h"
#include "core/host/connection/engineconnection.h"

namespace patchbay {

/// One client's connection to the engine, on the engine's thread. It sends a snapshot, then numbered updates, and never
/// a second before the client has taken the first: what changes meanwhile is merged. So a slow client costs a bounded
/// amount of memory, and never stalls the engine. A call's result goes at once, unless a change precedes it.
class ClientChannel final : public EngineConnection
{
    Q_OBJECT

public:
    ClientChannel(Engine &engine, Caller caller);
    /// Cancels the client's commands.
    ~ClientChannel() override;

    void submit(CommandId id, const Command &command) override;
    void cancel(CommandId id) override;
    void relay(CommandId id, const SessionFrame &frame) override;
    void acknowledge(bool inStep) override;
    /// The engine goes on, and makes the edits that it has been given.
    void close() override { emit closed(); }

private:
    enum class Urgency { Batched, Now };

    void onFinished(CommandId id, const Result<Reply> &reply);
    void recordChange(Urgency urgency);
    void schedule(Urgency urgency);
    void deliver();
    HostUpdate takeUpdate();
    bool follows(const QString &server) const;
    void addIfChanged(HostUpdate &update, const QString &name);

    Engine &m_engine;
    Caller m_caller;
    QHash<CommandId, Job *> m_jobs;
    EventBatch m_next;
    QSet<QString> m_changedServers;
    bool m_hasConfigChanged = false;
    QSet<QString> m_grownLogs;
    std::optional<ConfigStatus> m_sentConfig; ///< Without it, the next update is a snapshot.
    QHash<QString, ServerStatus> m_sentServers;
    AgentsStatus m_sentAgents;
    quint64 m_sequence = 0;
    std::optional<Urgency> m_due;
    bool m_isStateUnsent = true;
    bool m_awaitsAcknowledgement = false;
    Instant m_lastBatch;
    TimerPtr m_timer;
};

} // namespace patchbay
