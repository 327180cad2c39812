#include "core/base/workerpool.h"
#include "core/engine/agents/enginebackend.h"
#include "core/engine/clients/openquestions.h"
#include "core/engine/services/services.h"
#include "core/gateway/session/agentsession.h"
#include "core/gateway/views/overrides.h"

namespace patchbay {

namespace {

void openSession(const EngineContext &engine, const OpenSession &command, JobOf<Done> &job)
{
    AgentSession *session = job.own(makeTask<AgentSession>(
        std::make_unique<EngineBackend>(engine.callContext(), command), command, engine.resources.clock));
    Task::connect(&job, &Job::frameReceived, session, &AgentSession::receive);
    Task::connect(session, &AgentSession::framed, &job, &Job::framed);
    session->open();
}

/// For a `serve` of the first release, which runs the session itself.
class Attachment final : public Task
{
public:
    Attachment(const EngineContext &engine, const AttachAgent &command, JobOf<Done> &job)
        : m_presence(std::in_place, engine.resources.agents, engine.servers)
    {
        m_presence->update({.info = command.agent,
                            .servers = command.servers,
                            .watchedResources = command.watchedResources,
                            .project = {.roots = command.roots},
                            .notify = [&job](const Notification &notification) { emit job.progressed(notification); }});
        connect(&*m_presence, &AgentPresence::replaced, this, [&job] { job.finish(Done{}); }, Qt::QueuedConnection);
    }

private:
    void stop() override { m_presence.reset(); }

    std::optional<AgentPresence> m_presence;
};

void attachAgent(const EngineContext &engine, const AttachAgent &command, JobOf<Done> &job)
{
    job.own(makeTask<Attachment>(engine, command, job));
}

void receiveQuestions(const EngineContext &engine, const ReceiveQuestions &, JobOf<Done> &job)
{
    engine.resources.questions.addWindow(job);
}

void readExposedTools(const EngineContext &engine, const ReadExposedTools &command, JobOf<QList<ToolDefinition>> &job)
{
    Supervisor *server = engine.serverFor(job, command.server);
    if (!server)
        return;
    // Such a `serve` calls a tool by the name that it has here, so it gets all of an override but the name.
    const AgentScopePtr scope = engine.config.access().scopeOf({});
    QList<ToolDefinition> tools =
        server->entry().enabled ? server->exposedTools().definitions() : QList<ToolDefinition>();
    for (ToolDefinition &tool : tools) {
        if (const ToolOverride *override = scope->overrideOf(command.server, tool.name))
            tool.json = withOverride(tool.json, *override);
    }
    job.finish(tools);
}

void acceptTools(const EngineContext &engine, const AcceptTools &command, JobOf<Done> &job)
{
    Supervisor *server = engine.serverFor(job, command.server);
    if (!server)
        return;
    const ToolCatalogPtr catalog = server->catalog();
    if (!catalog || catalog->list().revision != command.revision) {
        job.fail(
            Error{ErrorKind::EditRefused,
                  Message::tr("The tools of “%1” have changed again, so nothing was accepted. Look at them once more.")
                      .arg(command.server)});
        return;
    }
    job.markAsEdit();
    runInPool(
        &job,
        [catalog, approved = server->approvedTools(), tools = command.tools] {
            return catalog->withAccepted(tools, approved);
        },
        [&job, catalog, current = QPointer(server)](const Result<ToolCatalogPtr> &accepted) {
            if (accepted && current)
                current->replaceCatalog(catalog, *accepted);
            job.finish(accepted ? Status(Done{}) : accepted.error());
        });
}

} // namespace

void addAgentService(Handlers &handlers)
{
    handlers.add(openSession, attachAgent, receiveQuestions, readExposedTools, acceptTools);
}

} // namespace patchbay
