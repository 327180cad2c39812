#include "core/config/store/profiles.h"

#include "core/base/workerpool.h"
#include "core/engine/connect/connectionstate.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

/// An agent's config names the profile's folder, and starting from there would bring that back, empty.
Status checkNoAgentConnected(const UserMachine &machine)
{
    QStringList connected;
    for (const AgentConnection &connection : surveyAgents(machine, {}, {}).agents) {
        if (connection.hasEntry())
            connected.append(connection.agent);
    }
    if (connected.isEmpty())
        return Done{};
    return Error{
        ErrorKind::EditRefused,
        Message::tr("These agents are connected to the profile “%1”: %2. First disconnect them on its Agents page.")
            .arg(machine.home.profile)
            .arg(agentTitles(connected))};
}

/// Replies once the list of profiles has been read again.
Callback<Done> afterListingProfiles(const EngineContext &engine, JobOf<Done> &job)
{
    return [&engine, &job](const Status &outcome) {
        engine.config.reread();
        job.when([&engine] { return engine.config.isIdle(); }, [&job, outcome] { job.finish(outcome); });
    };
}

/// `change` runs on the worker pool, unless something speaks against moving the profile.
void changeProfile(const EngineContext &engine, JobOf<Done> &job, const QString &name,
                   const std::function<Status(const Home &)> &change)
{
    engine.withUserEnvironment(job, [&engine, &job, name, change](const Environment &environment) {
        const auto work = [home = engine.config.home(), environment, name, change] {
            const Status movable = checkProfileMovable(home, name);
            const Status unused = movable ? checkNoAgentConnected({home.sibling(name), environment}) : movable;
            return unused ? change(home) : unused;
        };
        runInPool(&job, work, afterListingProfiles(engine, job));
    });
}

Duration engineStopTimeout(bool awaitsEngine)
{
    return std::chrono::seconds(awaitsEngine ? 15 : 0);
}

void handleCreateProfile(const EngineContext &engine, const CreateProfile &command, JobOf<Done> &job)
{
    runInPool(&job, std::bind_front(createProfile, engine.config.home(), command.name),
              afterListingProfiles(engine, job));
}

void handleCheckProfile(const EngineContext &engine, const CheckProfile &command, JobOf<Done> &job)
{
    changeProfile(engine, job, command.name, [](const Home &) { return Done{}; });
}

void handleRenameProfile(const EngineContext &engine, const RenameProfile &command, JobOf<Done> &job)
{
    changeProfile(engine, job, command.name, [command](const Home &home) {
        return renameProfile(home, command.name, command.newName, engineStopTimeout(command.awaitsEngine));
    });
}

void handleDeleteProfile(const EngineContext &engine, const DeleteProfile &command, JobOf<Done> &job)
{
    changeProfile(engine, job, command.name, [command](const Home &home) {
        return trashProfile(home, command.name, engineStopTimeout(command.awaitsEngine));
    });
}

} // namespace

void addProfileService(Handlers &handlers)
{
    handlers.add(handleCreateProfile, handleCheckProfile, handleRenameProfile, handleDeleteProfile);
}

} // namespace patchbay
