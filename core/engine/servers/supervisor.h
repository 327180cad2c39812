#pragma once

#include "core/auth/account.h"
#include "core/engine/clients/agentregistry.h"
#include "core/engine/clients/job.h"
#include "core/engine/records/serverlog.h"
#include "core/engine/servers/connectqueue.h"
#include "core/engine/servers/idlepolicy.h"
#include "core/engine/servers/refusedhosts.h"
#include "core/engine/servers/retryschedule.h"
#include "core/engine/servers/samplingguard.h"
#include "core/engine/servers/serverconnection.h"
#include "core/engine/servers/serverroots.h"
#include "core/engine/tools/cachedserverinfo.h"
#include "core/engine/tools/exposedtools.h"

namespace patchbay {

/// Whether the connection depends on what the login shell may set: a PATH, a proxy or a CA.
bool needsLoginShell(const ServerEntry &entry);

/// What all instances of one entry have in common.
struct ServerRecords
{
    ServerRecords(LogFile file, Clock &clock)
        : log(std::move(file), clock)
        , traffic(clock)
        , sampling(clock)
    {}

    ServerLog log;
    TrafficLog traffic;
    SamplingGuard sampling;
    RefusedHosts refusedHosts;
};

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
        bool borrowsRoots =
            false; ///< It has no instances, so it gets an agent's roots while that agent is its only one.

        bool operator==(const Conditions &) const = default;
    };

    enum class RootsChange { Announced, Unannounced };

    Supervisor(const QString &ownFolder, std::shared_ptr<ServerRecords> records, const EngineResources &resources,
               ConnectQueue &queue);
    ~Supervisor() override;

    /// Makes it the instance for this folder, or with none the shared one.
    void setProject(const QString &folder) { m_project = folder; }
    bool hasProject() const { return !m_project.isEmpty(); }
    void setAudience(AgentRegistry::Audience audience) { m_audience = std::move(audience); }
    /// Before the first reconcile(), in place of its cache.
    void inherit(const ServerEntry &entry, const Redactor &redactor, const ServerSnapshot &snapshot);

    /// Restarts the server only if its connection settings changed.
    void reconcile(ServerEntry entry, Redactor redactor, std::shared_ptr<Account> account, Conditions conditions);
    /// Reconnects, at once.
    void restart();
    /// Lists a connected server's tools again, checks one on standby, and retries one that failed.
    void refresh();
    /// After a sleep, a failure may have passed and a connection may be dead.
    void checkAfterWake();
    /// Starts the server if it is on standby or in the queue, and keeps it from being stopped as idle.
    [[nodiscard]] IdlePolicy::Hold hold(IdlePolicy::Demand kind);
    /// Has a connected server list its tools at once. hasCurrentTools() is false until it has.
    void listAgain();
    /// For when agents come, go, or move to another instance.
    void followAgents();
    /// Reads its cached tools, without starting it.
    void loadCachedTools() { m_cached.loadCache(); }

    ServerStatus status() const;
    ServerState state() const;
    /// Nothing about it is about to change: it is neither connecting, nor reading its cache, nor being refreshed.
    bool isStable() const;
    bool isReadyForCalls() const { return isSettled(state()) && !m_roots.isSettling(); }
    bool isInDemand() const { return m_idlePolicy.isInDemand(); }
    bool hasCurrentTools() const { return !m_connection || m_connection->passOfTools() >= m_awaitedTools; }
    bool hasExpiredTools() const { return m_phase == Connected && m_connection->hasExpiredTools(); }
    const std::optional<Error> &error() const { return m_error; }
    bool isLoadingCache() const { return m_cached.isLoadingCache(); }
    const ServerEntry &entry() const { return m_entry; }
    const Redactor &redactor() const { return m_redactor; }
    const ToolCatalogPtr &catalog() const { return m_cached.snapshot().catalog; }
    const ServerSnapshot &snapshot() const { return m_cached.snapshot(); }
    const ExposedTools &exposedTools();
    void recordList(const ListKind &kind, const QList<ListItem> &items);
    /// Null if the entry uses no tokens.
    const std::shared_ptr<Account> &account() const { return m_account; }
    ServerLog &log() { return m_records->log; }
    TrafficLog &traffic() { return m_records->traffic; }
    SamplingGuard &sampling() { return m_records->sampling; }
    void setRoots(const QByteArray &roots, RootsChange change = RootsChange::Announced);
    /// For the server, which has asked: those of its project, or those that it has borrowed, or none.
    QByteArray giveRoots();
    /// It takes no new call while the result lives.
    [[nodiscard]] ServerRoots::Pause pauseForRoots() { return m_roots.pause(); }
    const ApprovedToolStore &approvedTools() const { return m_cached.approved(); }
    /// Does nothing if `former` is no longer its catalog.
    void replaceCatalog(const ToolCatalogPtr &former, ToolCatalogPtr reviewed);
    void dismissRefusedHost(const QString &host);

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
    void onListed();
    void onLogged(LogLevel level, LogSource source, const Message &text);
    void note(const Message &event, LogLevel level = LogLevel::Info) { log().add(level, LogSource::Lifecycle, event); }

    EngineResources m_resources;
    ConnectQueue &m_queue;
    ServerEntry m_entry;
    Conditions m_conditions;
    Redactor m_redactor;
    std::shared_ptr<ServerRecords> m_records;
    std::shared_ptr<Account> m_account;
    CachedServerInfo m_cached;
    IdlePolicy m_idlePolicy;
    ServerRoots m_roots;
    QString m_project;
    AgentRegistry::Audience m_audience;
    std::optional<ExposedTools> m_exposed;
    ToolCatalogPtr m_lastListed; ///< The connection's, which a review may since have replaced.

    Phase m_phase = Held;
    std::optional<Error> m_error;
    QString m_startupOutput;

    bool m_standsByAfterCheck = false;
    int m_awaitedPass = 0; ///< The connection's pass over its lists that ends a refresh, or 0.
    int m_awaitedTools = 0;
    std::unique_ptr<ConnectQueue::Ticket> m_ticket;
    TaskPtr<ServerConnection> m_connection;

    RetrySchedule m_retries;
    TimerPtr m_retry;
    std::optional<QDateTime> m_retryTime;
};

} // namespace patchbay
