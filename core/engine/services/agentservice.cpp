#include "core/base/workerpool.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

void attachAgent(const EngineContext &engine, const AttachAgent &command, JobOf<Done> &job)
{
    engine.resources.agents.attach(job, command);
    // Only a running server can say that a resource has changed.
    for (const auto &[name, uri] : command.watchedResources) {
        if (const Result<Supervisor *> server = engine.servers.find(name))
            (*server)->holdFor(&job, IdlePolicy::Demand::Subscription);
    }
}

void receiveQuestions(const EngineContext &engine, const ReceiveQuestions &, JobOf<Done> &job)
{
    engine.resources.questions.addWindow(job);
}

void readExposedTools(const EngineContext &engine, const ReadExposedTools &command, JobOf<QList<ToolDefinition>> &job)
{
    if (const Supervisor *server = engine.serverFor(job, command.server))
        job.finish(server->catalog() && server->entry().enabled
                       ? server->catalog()->exposedUnder(server->entry().filter)
                       : QList<ToolDefinition>());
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

void readEndpointToken(const EngineContext &engine, const ReadEndpointToken &, JobOf<QString> &job)
{
    runInPool(&job, [home = engine.config.home()] { return endpointTokenOf(home); }, job.finisher());
}

} // namespace

void addAgentService(Handlers &handlers)
{
    handlers.add(attachAgent, receiveQuestions, readExposedTools, acceptTools, readEndpointToken);
}

} // namespace patchbay
