#pragma once

#include "core/engine/calls/serverrequest.h"
#include "core/engine/clients/job.h"
#include "core/engine/clients/openquestions.h"
#include "core/engine/diagnostics/checks.h"
#include "core/engine/records/callhistory.h"
#include "core/engine/servers/serverregistry.h"
#include "core/net/client/httpclient.h"
#include "core/platform/systemevents.h"

namespace patchbay {

struct EngineOptions
{
    enum class Lifetime {
        Resident, ///< It starts every server, and keeps them up.
        OnDemand, ///< It starts a server when a command needs it, and keeps it up.
        OneShot,  ///< It starts a server when a command needs it, and retries nothing.
    };

    Home home;
    Variables process;
    Lifetime lifetime = Lifetime::Resident;
    Clock *clock = &systemClock();
    QString workspace{}; ///< As in Environment.
};

/// Carries out the Host's commands for one home. It is made, used and destroyed on one thread, which needs an event
/// loop, and it never blocks that thread on a server.
class Engine : public QObject
{
    Q_OBJECT

public:
    explicit Engine(const EngineOptions &options);

    ConfigStatus configStatus() const { return m_store.status(); }
    std::optional<ServerStatus> serverStatus(const QString &name) const;

    AgentsStatus agentsStatus() const;
    /// Why the HTTP endpoint, which runs beside the engine, does not listen.
    void setEndpointProblem(const Message &problem);

    /// Jobs start in the order they were submitted, and from the event loop, so there is time to connect to one. Each
    /// deletes itself when it has finished.
    Job *submit(Command command, Caller caller);

    /// Reads the config and the tokens now, so that a client that has just written them is not told of the old ones.
    void catchUpWithFiles();
    /// Retries what has failed, and checks what seems to work.
    void checkAfterWake();
    /// Leads to stopped(), once queued edits and renewed tokens are saved and no process or session is left.
    void stop();

signals:
    void configChanged();
    void serverChanged(const QString &name);
    void logGrew(const QString &name);
    void agentsChanged();
    void stopped();

private:
    void run(Job *job, const AwaitConfig &command);
    void run(Job *job, const AwaitServers &command);
    void run(Job *job, const LoadCachedTools &command);
    void run(Job *job, const ReplaceEngine &command);
    void run(Job *job, const Reconnect &command);
    void run(Job *job, const RestartServer &command);
    void run(Job *job, const Reload &command);
    void run(Job *job, const DescribeTool &command);
    void run(Job *job, const ReadLog &command);
    void run(Job *job, const ReadStoredLog &command);
    void run(Job *job, const ProbeServer &command);
    void run(Job *job, const ProbeDraft &command);
    void run(Job *job, const CallTool &command);
    void run(Job *job, const SwitchServer &command);
    void run(Job *job, const ChangeFilter &command);
    void run(Job *job, const SaveServer &command);
    void run(Job *job, const RemoveServer &command);
    void run(Job *job, const UndoEdit &command);
    void run(Job *job, const ReadDraft &command);
    void run(Job *job, const PreviewDraft &command);
    void run(Job *job, const ExportEntry &command);
    void run(Job *job, const ChangeSettings &command);
    void run(Job *job, const SignIn &command);
    void run(Job *job, const SignOut &command);
    void run(Job *job, const ChangeOAuth &command);
    void run(Job *job, const AnswerQuestion &command);
    void run(Job *job, const AttachAgent &command);
    void run(Job *job, const ForwardRequest &command);
    void run(Job *job, const ReadExposedTools &command);
    void run(Job *job, const AttendQuestions &command);
    void run(Job *job, const AcceptTools &command);
    void run(Job *job, const ReadEndpointToken &command);
    void run(Job *job, const AwaitLastClient &command);
    void run(Job *job, const ReadActivity &command);
    void run(Job *job, const ReadCallPayload &command);
    void run(Job *job, const CountCalls &command);
    void run(Job *job, const AwaitTraffic &command);
    void run(Job *job, const RunDiagnostics &command);
    void run(Job *job, const MoveSecrets &command);
    void run(Job *job, const FixEntry &command);
    void run(Job *job, const TightenModes &command);
    void run(Job *job, const ReadPastEdits &command);
    void run(Job *job, const UndoPastEdit &command);

    /// Null, with the job finished, if there is no such server.
    Supervisor *serverFor(Job *job, const QString &name);
    /// Goes on once the way to the server is known, or finishes the job if the server cannot have a sign-in.
    void withAccount(Job *job, const QString &name, std::function<void(Supervisor &)> next);
    void withSnapshot(Job *job, std::function<void(const HomeSnapshot &)> next);
    void afterSignIn(Job *job, const QString &name, const SignInReport &report);
    void request(Job *job, const QString &name, const ServerRequest::CallRequest &order);
    void recordWhenOver(Job *job, Supervisor &server, const ServerRequest::CallRequest &order);
    /// Goes on once each of the servers that still exists meets the condition. No names means all.
    void whenEach(Job *job, const QStringList &names, std::function<bool(const Supervisor &)> condition,
                  std::function<void()> next);
    /// `next` runs behind the jobs that have been submitted so far.
    Job *addJob(Caller caller, std::function<void(Job *)> next);
    void probe(Job *job, std::function<Result<ServerEntry>()> entry);
    void edit(Job *job, const EditReceipt &receipt, EditPlanner plan);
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
    WakeWatcher m_wake;
    QList<Job *> m_jobs; ///< In the order they came.

    bool m_startsJobs = false;
    bool m_stopping = false;
};

} // namespace patchbay
