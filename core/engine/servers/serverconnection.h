#pragma once

#include "core/base/task.h"
#include "core/engine/tools/itemcollector.h"
#include "core/engine/tools/toolcatalog.h"
#include "core/mcp/client/connector.h"
#include "core/mcp/client/keepalive.h"
#include "core/mcp/client/listpager.h"
#include "core/mcp/client/subscriptions.h"

namespace patchbay {

class AgentRegistry;
class OpenQuestions;

/// What the engine's parts share. All of it outlives them.
struct EngineResources
{
    Clock &clock;
    TransportFactory &transports;
    HttpClient &http;
    CriticalTasks &criticalTasks;
    OrphanReaper &reaper;
    OpenQuestions &questions;
    AgentRegistry &agents;
    QString homeId;
    bool isPrivate = false; ///< The engine runs for one `serve`, in that agent's folder.
};

/// For a call that was under way.
Error connectionEndedError(const QString &server);

/// One connection to a server, from its start to its loss: the handshake, then the tools, resources and prompts,
/// which it lists again when the server says they changed. Supervisors and probes both use it. Nothing that it
/// reports has been redacted, except for the catalog.
class ServerConnection : public Task
{
    Q_OBJECT

public:
    ServerConnection(Connector::Target target, Redactor redactor, const EngineResources &resources);

    /// Null until the handshake is done, and after failed().
    McpSession *session() const { return m_session.get(); }
    const ToolCatalogPtr &catalog() const { return m_catalog; }
    std::optional<qsizetype> countOf(Stage list) const;
    /// What went wrong with each list, where the rest still works.
    const QMap<Stage, Message> &degradations() const { return m_degradations; }

    /// A burst of calls causes one pass at a time, and ends on the latest lists.
    void listAgain();
    /// Without the pause, for when somebody waits.
    void listNow();
    /// The server announces no changes to its tools, and the lifetime that it gave them is over.
    bool hasExpiredTools() const { return m_toolsExpiry && m_clock.now() >= *m_toolsExpiry; }
    /// The latest pass that is done with the tools.
    int passOfTools() const { return m_passOfTools; }
    int passesBegun() const { return m_passes; }

    /// From the handshake on, it listens for changes to the lists, and checks for life at this interval unless that is
    /// zero.
    void watch(Duration keepaliveInterval);
    void checkNow();
    /// Each list of tools from now on is compared with these approved tools.
    void setApprovedTools(ApprovedToolStore approved) { m_approved = std::move(approved); }
    void watchResources(const QSet<QString> &uris);
    /// Later emits failed(), but lets the calls in flight finish first: each has a deadline, and may well succeed.
    void failAfterCalls(const Error &error);

signals:
    void stagePassed(patchbay::Stage stage, const patchbay::Message &detail);
    void logged(patchbay::LogLevel level, patchbay::LogSource source, const patchbay::Message &text);
    void itemsListed(const patchbay::ListKind &kind, const QList<patchbay::ListItem> &items);
    /// After the last list of a pass.
    void listed();
    void failed(const patchbay::Error &error);

private:
    using Listing = Result<ListSummary, RpcFailure>;

    void stop() override;
    void onConnected();
    void listTools(Duration timeout);
    void onToolsListed(const std::shared_ptr<ToolCatalog> &catalog, const Listing &listing);
    void keepLastTools(const Listing &listing);
    void publish(const std::shared_ptr<ToolCatalog> &catalog, const ListSummary &summary);
    void followLifetime(std::optional<Duration> lifetime);
    void listAfter(Stage finished);
    void listItems(const ListKind &kind, std::function<void(const Listing &, const ItemCollector &)> next);
    void endPass();
    void recordOutcome(Stage list, const Listing &listing, const ItemCollector &collected = {});
    void fail(const Error &error);

    Connector::Target m_target;
    Redactor m_redactor;
    Clock &m_clock;
    Instant m_started;
    TaskPtr<Connector> m_connector;
    TaskPtr<McpSession> m_session;
    TaskPtr<ListPager> m_pager;
    std::optional<Duration> m_keepaliveInterval;
    TaskPtr<Keepalive> m_keepalive;
    TaskPtr<ListSubscription> m_listSubscription;
    TaskPtr<ResourceSubscriptions> m_resourceSubscriptions;
    std::optional<ApprovedToolStore> m_approved;
    int m_passes = 0;
    int m_passOfTools = 0;
    std::optional<Instant> m_toolsExpiry;
    bool m_listing = false;
    bool m_outdated = false;
    TimerPtr m_nextPass;
    Duration m_listBackoff{};
    TimerPtr m_listRetry;
    std::optional<Error> m_pendingFailure;
    ToolCatalogPtr m_catalog;
    QMap<Stage, qsizetype> m_counts;
    QMap<Stage, Message> m_degradations;
};

} // namespace patchbay
