#include "core/base/workerpool.h"
#include "core/engine/calls/serverrequest.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

void recordWhenOver(const EngineContext &engine, Job &job, Supervisor &server,
                    const ServerRequest::CallRequest &request)
{
    const QString agent = request.agent ? request.agent->name : job.caller().name;
    server.log().add(LogLevel::Debug, LogSource::Lifecycle, Message::tr("%1 calls %2.").arg(agent).arg(request.tool));
    Clock &clock = engine.resources.clock;
    const CallHistory::Call call{
        {0, clock.wallTime(), agent, server.entry().name, request.tool}, server.redactor(), request.json};
    QObject::connect(&job, &Job::finished, &engine.history,
                     [&engine, call = call, &clock, started = clock.now()](const Result<Reply> &reply) mutable {
                         call.record.duration = clock.since(started);
                         engine.history.add(std::move(call),
                                            reply ? Result<CallResult>(std::get<CallResult>(*reply)) : reply.error());
                     });
}

void submitCall(const EngineContext &engine, JobOf<CallResult> &job, const QString &name,
                const ServerRequest::CallRequest &request)
{
    Supervisor *wanted = engine.serverFor(job, name);
    if (!wanted)
        return;
    if (request.method == "tools/call")
        recordWhenOver(engine, job, *wanted, request);
    wanted->holdFor(&job, IdlePolicy::Demand::Call);
    engine.servers.want({name});
    engine.whenEach(
        job, {name}, [](const Supervisor &server) { return isSettled(server.state()); },
        [&engine, &job, name, request] {
            Supervisor *server = engine.serverFor(job, name);
            if (!server)
                return;
            ServerRequest *task = job.own(makeTask<ServerRequest>(*server, request, job, engine.resources.questions));
            Task::connect(task, &ServerRequest::finished, &job, job.finisher());
            task->start();
        });
}

void callTool(const EngineContext &engine, const CallTool &command, JobOf<CallResult> &job)
{
    submitCall(engine, job, command.server,
               {.method = "tools/call",
                .tool = command.tool,
                .json = command.arguments,
                .takesQuestions = command.takesQuestions,
                .masksSecrets = command.masksSecrets});
}

void forwardRequest(const EngineContext &engine, const ForwardRequest &command, JobOf<CallResult> &job)
{
    submitCall(engine, job, command.server,
               {.method = command.method,
                .tool = command.tool,
                .json = command.params,
                .agent = command.client,
                .masksSecrets = command.masksSecrets});
}

void attachAgent(const EngineContext &engine, const AttachAgent &command, JobOf<Done> &job)
{
    engine.resources.agents.attach(job, command);
    // Only a running server can say that a resource has changed.
    for (const auto &[name, uri] : command.watchedResources) {
        if (const Result<Supervisor *> server = engine.servers.find(name))
            (*server)->holdFor(&job, IdlePolicy::Demand::Subscription);
    }
}

void attendQuestions(const EngineContext &engine, const AttendQuestions &, JobOf<Done> &job)
{
    engine.resources.questions.attend(job);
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
    handlers.add(callTool, forwardRequest, attachAgent, attendQuestions, readExposedTools, acceptTools,
                 readEndpointToken);
}

} // namespace patchbay
