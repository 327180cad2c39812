// The engine's facets for calls, agents and activity.

#include "core/engine/engine.h"

#include "core/base/workerpool.h"
#include "core/config/store/settingsfile.h"

#include <QCoreApplication>

namespace patchbay {

AgentsStatus Engine::agentsStatus() const
{
    const Settings &settings = m_store.settings();
    return {m_agents.agents(), siblingProgram("patchbay-cli"), settings.endpointOn,  settings.endpointPort,
            m_endpointProblem, settings.keepsPayloads,         m_history.revision(), m_history.problem()};
}

void Engine::setEndpointProblem(const Message &problem)
{
    if (std::exchange(m_endpointProblem, problem) != problem)
        emit agentsChanged();
}

void Engine::run(Job *job, const CallTool &command)
{
    request(
        job, command.server,
        {"tools/call", command.tool, command.arguments, std::nullopt, command.takesQuestions, command.masksSecrets});
}

void Engine::run(Job *job, const ForwardRequest &command)
{
    request(job, command.server,
            {command.method, command.tool, command.params, command.client, false, command.masksSecrets});
}

void Engine::request(Job *job, const QString &name, const ServerRequest::CallRequest &order)
{
    Supervisor *wanted = serverFor(job, name);
    if (!wanted)
        return;
    if (order.method == "tools/call")
        recordWhenOver(job, *wanted, order);
    wanted->holdFor(job, IdlePolicy::Demand::Call);
    m_registry.want({name});
    whenEach(
        job, {name}, [](const Supervisor &server) { return isSettled(server.state()); },
        [this, job, name, order] {
            Supervisor *server = serverFor(job, name);
            if (!server)
                return;
            ServerRequest *request = job->own(makeTask<ServerRequest>(*server, order, *job, m_questions));
            connect(request, &ServerRequest::finished, job, job->finisher<CallResult>());
            request->start();
        });
}

void Engine::recordWhenOver(Job *job, Supervisor &server, const ServerRequest::CallRequest &order)
{
    const QString agent = order.agent ? order.agent->name : job->caller().name;
    server.log().add(LogLevel::Debug, LogSource::Lifecycle, Message::tr("%1 calls %2.").arg(agent).arg(order.tool));
    Clock &clock = m_resources.clock;
    const CallHistory::Call call{
        {0, clock.wallTime(), agent, server.entry().name, order.tool}, server.redactor(), order.json};
    connect(job, &Job::finished, &m_history,
            [this, call = call, &clock, started = clock.now()](const Result<Reply> &reply) mutable {
                call.record.duration = clock.since(started);
                m_history.add(std::move(call),
                              reply ? Result<CallResult>(std::get<CallResult>(*reply)) : reply.error());
            });
}

void Engine::run(Job *job, const AttachAgent &command)
{
    m_agents.attach(*job, command);
    // Only a running server can say that a resource has changed.
    for (const auto &[name, uri] : command.watchedResources) {
        if (const Result<Supervisor *> server = m_registry.find(name))
            (*server)->holdFor(job, IdlePolicy::Demand::Subscription);
    }
}

void Engine::run(Job *job, const AttendQuestions &)
{
    m_questions.attend(*job);
}

void Engine::run(Job *job, const ReadExposedTools &command)
{
    if (const Supervisor *server = serverFor(job, command.server))
        job->finish(Result<QList<ToolDefinition>>(server->catalog() && server->entry().enabled
                                                      ? server->catalog()->exposedUnder(server->entry().filter)
                                                      : QList<ToolDefinition>()));
}

void Engine::run(Job *job, const AcceptTools &command)
{
    Supervisor *server = serverFor(job, command.server);
    if (!server)
        return;
    const ToolCatalogPtr catalog = server->catalog();
    if (!catalog || catalog->list().revision != command.revision) {
        job->finish(Status(
            Error{ErrorKind::EditRefused,
                  Message::tr("The tools of “%1” have changed again, so nothing was accepted. Look at them once more.")
                      .arg(command.server)}));
        return;
    }
    job->markAsEdit();
    runInPool(
        job,
        [catalog, approved = server->approvedTools(), tools = command.tools] {
            return catalog->withAccepted(tools, approved);
        },
        [job, catalog, current = QPointer(server)](const Result<ToolCatalogPtr> &accepted) {
            if (accepted && current)
                current->replaceCatalog(catalog, *accepted);
            job->finish(accepted ? Status(Done{}) : accepted.error());
        });
}

void Engine::run(Job *job, const ReadEndpointToken &)
{
    runInPool(job, [home = m_store.home()] { return endpointTokenOf(home); }, job->finisher<QString>());
}

/// A line that holds the home's lock answers this by itself. An engine that gets it is one that nothing can attach to.
void Engine::run(Job *job, const AwaitLastClient &)
{
    job->finish(Status(Done{}));
}

void Engine::run(Job *job, const ReadActivity &command)
{
    runInPool(
        job, [file = m_history.file(), command, now = m_resources.clock.wallTime()] { return file.read(command, now); },
        job->finisher<Activity>());
}

void Engine::run(Job *job, const ReadCallPayload &command)
{
    runInPool(
        job, [file = m_history.file(), command] { return file.payloadOf(command.id); }, job->finisher<CallPayload>());
}

void Engine::run(Job *job, const CountCalls &)
{
    runInPool(
        job, [file = m_history.file(), now = m_resources.clock.wallTime()] { return file.countCalls(now); },
        job->finisher<QList<ToolUse>>());
}

} // namespace patchbay
