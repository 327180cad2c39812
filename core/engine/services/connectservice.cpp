#include "core/base/workerpool.h"
#include "core/engine/connect/agentconnector.h"
#include "core/engine/services/services.h"
#include "core/platform/programsearch.h"

namespace patchbay {

namespace {

Error unknownAgent(const QString &name)
{
    QStringList names;
    std::ranges::transform(knownAgents(), std::back_inserter(names), &KnownAgent::name);
    const Message cause = Message::tr(
        "Patchbay cannot edit the config of “%1”. It supports: %2. For any other agent, paste the setup from the Agents page.");
    return {ErrorKind::UnknownName, cause.arg(name).arg(names.join(", "))};
}

using MakeConnector = std::function<AgentConnector(const ConfigFiles &)>;

void withConnector(const EngineContext &engine, Job &job, const QString &name,
                   std::function<void(const MakeConnector &)> next)
{
    const KnownAgent *agent = knownAgent(name);
    if (!agent) {
        job.fail(unknownAgent(name));
        return;
    }
    engine.withUserEnvironment(job, [&engine, &job, agent, next = std::move(next)](const Environment &environment) {
        if (const std::optional<Error> broken = engine.config.status().error) {
            job.fail(*broken);
            return;
        }
        next([agent, machine = UserMachine{engine.config.home(), environment}](const ConfigFiles &files) {
            return AgentConnector(*agent, machine, files);
        });
    });
}

Result<Launch> launchOf(const EngineContext &engine, const QString &agent)
{
    if (const Status inPlace = checkNotMoved(); !inPlace)
        return inPlace.error();
    return Launch{siblingProgram("patchbay-cli"), serveArguments(engine.config.status(), agent)};
}

bool hasPlainClients(const EngineContext &engine)
{
    return std::ranges::count(engine.resources.agents.agents(), QString(), &AgentInfo::access) > 0;
}

/// The two kinds of step that a connector takes. `step` runs on the worker pool.
template<typename Step>
void previewWith(const EngineContext &engine, JobOf<ConnectionPreview> &job, const QString &agent, Step step)
{
    withConnector(engine, job, agent, [&engine, &job, step](const MakeConnector &make) {
        runInPool(&job, [make, step, files = engine.config.files()] { return step(make(files)); }, job.finisher());
    });
}

template<typename Step>
void editWith(const EngineContext &engine, JobOf<EditReceipt> &job, const QString &agent, const Message &summary,
              Step step)
{
    withConnector(engine, job, agent, [&engine, &job, summary, step](const MakeConnector &make) {
        engine.config.editOutsideHistory(
            summary, [make, step](const ConfigFiles &files) { return step(make(files)); }, job.finisher());
    });
}

void findKnownAgents(const EngineContext &engine, const FindAgents &, JobOf<AgentSurvey> &job)
{
    engine.withUserEnvironment(job, [&engine, &job](const Environment &environment) {
        runInPool(&job,
                  std::bind_front(surveyAgents, UserMachine{engine.config.home(), environment},
                                  engine.config.access().config().agentNames(), engine.config.contents()),
                  job.finisher());
    });
}

void previewConnect(const EngineContext &engine, const PreviewConnect &command, JobOf<ConnectionPreview> &job)
{
    previewWith(engine, job, command.agent,
                [launch = launchOf(engine, command.agent), adopt = command.adopt](const AgentConnector &connector) {
                    return launch ? connector.previewConnect(*launch, adopt) : launch.error();
                });
}

void connectAgent(const EngineContext &engine, const ConnectAgent &command, JobOf<EditReceipt> &job)
{
    editWith(engine, job, command.agent, Message::tr("Added Patchbay to %1").arg(agentTitle(command.agent)),
             [launch = launchOf(engine, command.agent), adopt = command.adopt](const AgentConnector &connector) {
                 return launch ? connector.connect(*launch, adopt) : launch.error();
             });
}

void previewDisconnect(const EngineContext &engine, const PreviewDisconnect &command, JobOf<ConnectionPreview> &job)
{
    previewWith(engine, job, command.agent, [isShared = hasPlainClients(engine)](const AgentConnector &connector) {
        return connector.previewDisconnect(isShared);
    });
}

void disconnectAgent(const EngineContext &engine, const DisconnectAgent &command, JobOf<EditReceipt> &job)
{
    editWith(engine, job, command.agent, Message::tr("Disconnected %1").arg(agentTitle(command.agent)),
             [isShared = hasPlainClients(engine)](const AgentConnector &connector) {
                 return connector.disconnect(isShared);
             });
}

} // namespace

void addConnectService(Handlers &handlers)
{
    handlers.add(findKnownAgents, previewConnect, connectAgent, previewDisconnect, disconnectAgent);
}

} // namespace patchbay
