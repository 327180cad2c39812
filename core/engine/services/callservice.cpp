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
                                            reply ? Result<CallResult>(reply->get<CallResult>()) : reply.error());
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

} // namespace

void addCallService(Handlers &handlers)
{
    handlers.add(callTool, forwardRequest);
}

} // namespace patchbay
