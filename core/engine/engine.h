#pragma once

#include "core/engine/clients/openquestions.h"
#include "core/engine/engineoptions.h"
#include "core/engine/services/services.h"
#include "core/net/client/httpclient.h"
#include "core/platform/orphanreaper.h"

namespace patchbay {

/// Owns the parts that work for one home, and hands each command to its handler in services/. It is made, used and
/// destroyed on one thread, which needs an event loop, and it never blocks that thread on a server.
class Engine : public QObject
{
    Q_OBJECT

public:
    explicit Engine(const EngineOptions &options);
    ~Engine() override;

    ConfigStatus configStatus() const { return m_store.status(); }
    std::optional<ServerStatus> serverStatus(const QString &name) const { return m_registry.statusOf(name); }

    AgentsStatus agentsStatus() const;
    /// Why the HTTP endpoint, which runs beside the engine, does not listen.
    void setEndpointProblem(const Message &problem);

    /// Jobs start in the order they were submitted, and from the event loop, so there is time to connect to one. Each
    /// deletes itself when it has finished.
    Job *submit(Command command, Caller caller);

    /// For a client that attaches. Reads the config and the tokens now, with its variables, so that a client that has
    /// just written them is not told of the old ones.
    void admit(const QObject *client, const Variables &variables);
    /// Retries what has failed, and checks what seems to work.
    void checkAfterWake();
    /// Later emits stopped(), once queued edits and renewed tokens are saved and no process or session is left.
    void stop();

signals:
    void configChanged();
    void serverChanged(const QString &name);
    void logGrew(const QString &name);
    void agentsChanged();
    void stopped();

private:
    /// `start` runs after the jobs that have been submitted so far have started.
    void enqueue(Job *job, std::function<void()> start);
    void noteArrival(const AgentInfo &agent);
    void recheckJobs();
    void checkStopped();

    HttpClient m_http;
    OrphanReaper m_reaper;
    TransportFactory m_transports;
    CriticalTasks m_criticalTasks;
    OpenQuestions m_questions;
    AgentRegistry m_agents;
    EngineResources m_resources;
    ConfigStore m_store;
    AccountRegistry m_accounts;
    CallHistory m_history;
    Message m_endpointProblem;
    ServerRegistry m_registry;
    AgentPreviews m_previews{{m_resources, m_store, m_registry, m_history}};
    FoundEntries m_found;

    RegistryCache m_registryCache;
    EngineContext m_context{m_resources, m_store,    m_accounts, m_registry,
                            m_history,   m_previews, m_found,    m_registryCache};
    Handlers m_handlers;
    QList<Job *> m_jobs; ///< In the order they came.

    bool m_startsJobs = false;
    bool m_stopping = false;
};

} // namespace patchbay
