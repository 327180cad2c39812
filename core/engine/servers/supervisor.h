#pragma once

#include "core/auth/account.h"
#include "core/engine/clients/agentregistry.h"
#include "core/engine/clients/job.h"
#include "core/engine/records/serverlog.h"
#include "core/engine/servers/connectqueue.h"
#include "core/engine/servers/idlepolicy.h"
#include "core/engine/servers/retryschedule.h"
#include "core/engine/servers/samplingguard.h"
#include "core/engine/servers/serverconnection.h"
#include "core/engine/tools/cachedserverinfo.h"

namespace patchbay {

/// Whether the connection depends on what the login shell may set: a PATH, a proxy or a CA.
bool needsLoginShell(const ServerEntry &entry);

/// Keeps one server as its entry says: the state machine behind a row of the table. Whatever leaves it is redacted.
/// Lives on the engine's thread.
///
///     Held ─▶ LoadingCache ─▶ Queued ─▶ Starting ─▶ Connected ── idle, old, or only checked ─▶ Standby
///                  │            ▲          │            │                                        │ ▲
///                  │            └─ retry ─ Failed ◀─────┘                  Starting ◀── a call ──┘ │
///                  └──────────────────────────── lazy, and cached ────────────────────────────────┘
class Supervisor : public QObject
{
    Q_OBJECT
public:
    /// What holds for an entry beyond its own keys.
    struct Conditions
    {
        bool wanted = false;         ///< A one-shot command starts only the servers that it needs.
        bool shellKnown = false;     ///< The login shell has answered, or never will.
        bool keepsConnected = false; ///< Failures are retried and connections watched, which no one-shot command needs.
        bool stopsLocalServers = false;
    };

    Supervisor(const QString &name, const QString &ownFolder, const EngineResources &resources, ConnectQueue &queue);

    /// Restarts the server only if its connection settings changed.
    void reconcile(ServerEntry entry, Redactor redactor, std::shared_ptr<Account> account, Conditions conditions);
    /// Reconnects, at once.
    void restart();
    /// Lists a connected server's tools again, checks one on standby, and retries one that failed.
    void refresh();
    /// After a sleep, a failure may have passed and a connection may be dead.
    void checkAfterWake();
    /// Starts the server if it is on standby or in the queue, and keeps it from being stopped as idle until the job
    /// ends.
    void holdFor(Job *job, IdlePolicy::Demand kind);
    /// Reads its cached tools, without starting it.
    void loadCachedTools() { m_cached.loadCache(); }

    ServerStatus status() const;
    ServerState state() const;
    /// Nothing about it is about to change: it is neither connecting, nor reading its cache, nor being refreshed.
    bool isStable() const;
    bool isLoadingCache() const { return m_cached.isLoadingCache(); }
    const ServerEntry &entry() const { return m_entry; }
    const Redactor &redactor() const { return m_redactor; }
    const ToolCatalogPtr &catalog() const { return m_cached.snapshot().catalog; }
    /// Null if the entry uses no tokens.
    const std::shared_ptr<Account> &account() const { return m_account; }
    ServerLog &log() { return m_log; }
    TrafficLog &traffic() { return m_traffic; }
    SamplingGuard &sampling() { return m_sampling; }
    /// The roots of the one agent that uses this server, if any. Servers keep roots that are withdrawn, and other
    /// agents would then reach those folders, so this one is restarted when that agent leaves or is no longer alone.
    QByteArray agentRoots();
    const ApprovedToolStore &approvedTools() const { return m_cached.approved(); }
    /// Does nothing if `former` is no longer its catalog.
    void replaceCatalog(const ToolCatalogPtr &former, ToolCatalogPtr reviewed);

    /// The live session, or why there is none.
    Result<McpSession *> session() const;
    /// A call has failed in a way that speaks against the whole connection.
    void reportFailedCall(const Error &error);

signals:
    void changed();
    /// Calls that are under way will get no answer.
    void connectionDropped();

private:
    /// Clients see the first three as ServerState::Waiting.
    enum class Phase {
        Held,         ///< No command wants it yet, or it needs the login shell's answer.
        LoadingCache, ///< A lazy server that has a cache need not start.
        Queued,
        Starting,
        Connected,
        Standby,
        NeedsSignIn,
        Failed,
        Off,
        Invalid,
    };
    using enum Phase;

    void setAccount(std::shared_ptr<Account> account);
    void onTokenReplaced(bool wasSignedIn);
    bool isOnlyChecked() const;
    IdlePolicy::Limits idleLimits() const;

    void keepRunning(bool wasOnlyChecked);
    void proceed();
    void enqueue(ConnectQueue::Attempt attempt);
    void connectNow();
    void start();
    void retry();
    void dropConnection();
    void reportLoss(const Error &error);
    void setPhase(Phase phase, const std::optional<Error> &error = std::nullopt);

    void onStagePassed(Stage stage, const Message &detail);
    void serveAgents(McpSession &session);
    void followAgents();
    void onListed();
    void onLogged(LogLevel level, LogSource source, const Message &text);
    void note(const Message &event, LogLevel level = LogLevel::Info) { m_log.add(level, LogSource::Lifecycle, event); }

    EngineResources m_resources;
    ConnectQueue &m_queue;
    ServerEntry m_entry;
    Conditions m_conditions;
    Redactor m_redactor;
    ServerLog m_log;
    TrafficLog m_traffic;
    std::shared_ptr<Account> m_account;
    CachedServerInfo m_cached;
    IdlePolicy m_idlePolicy;
    SamplingGuard m_sampling;
    AgentNeeds m_agentNeeds;
    bool m_holdsRoots = false;
    ToolCatalogPtr m_lastListed; ///< The connection's, which a review may since have replaced.

    Phase m_phase = Held;
    std::optional<Error> m_error;
    QString m_startupOutput;

    bool m_standsByAfterCheck = false;
    int m_awaitedPass = 0; ///< The connection's pass over its lists that ends a refresh, or 0.
    std::unique_ptr<ConnectQueue::Ticket> m_ticket;
    TaskPtr<ServerConnection> m_connection;

    RetrySchedule m_retries;
    TimerPtr m_retry;
    std::optional<QDateTime> m_retryTime;
};

} // namespace patchbay
