#pragma once

#include "core/engine/agents/agentpreviews.h"
#include "core/engine/calls/servercall.h"
#include "core/engine/catalog/registrycache.h"
#include "core/engine/clients/job.h"
#include "core/engine/config/configstore.h"
#include "core/engine/imports/foundentries.h"
#include "core/engine/instances/serverregistry.h"
#include "core/engine/records/callhistory.h"
#include "core/engine/servers/accountregistry.h"

namespace patchbay {

/// The parts of an engine that its handlers work with.
struct EngineContext
{
    const EngineResources &resources;
    ConfigStore &config;
    AccountRegistry &accounts;
    ServerRegistry &servers;
    CallHistory &history;
    AgentPreviews &previews;
    FoundEntries &found;
    RegistryCache &registryCache;

    ServerCall::Context callContext() const { return {resources, config, servers, history}; }

    /// Null, with the job failed, if there is no such server.
    Supervisor *serverFor(Job &job, const QString &name) const;
    /// Goes on once each of the servers that still exists meets the condition. No names means all.
    void whenEach(Job &job, const QStringList &names, std::function<bool(const Supervisor &)> condition,
                  std::function<void()> next) const;
    /// Goes on, once queued edits are made, with the variables that say where the caller's agents and programs are.
    void withUserEnvironment(Job &job, std::function<void(const Environment &)> next) const;
};

/// One handler for each Command. A handler must see to it that its job is finished, at once or later.
class Handlers
{
public:
    template<typename C>
    using Handler = void (*)(const EngineContext &engine, const C &command, JobOf<typename C::Reply> &job);

    struct Entry
    {
        Job *(*makeJob)(Caller caller, QObject *parent);
        /// Takes a job that makeJob() made.
        std::function<void(const EngineContext &, const Command &, Job &)> run;
    };

    template<typename... Commands>
    void add(Handler<Commands>... handlers)
    {
        (addOne<Commands>(handlers), ...);
    }

    bool isComplete() const { return m_entries.size() == Command::size; }
    const Entry &of(const Command &command) const { return m_entries.at(command.index()); }

private:
    template<typename C>
    void addOne(Handler<C> handler)
    {
        using TypedJob = JobOf<typename C::Reply>;
        Entry &entry = m_entries[Command::indexOf<C>()];
        Q_ASSERT_X(!entry.run, C::wireName, "has two handlers");
        entry.makeJob = [](Caller caller, QObject *parent) -> Job * { return new TypedJob(std::move(caller), parent); };
        entry.run = [handler](const EngineContext &engine, const Command &command, Job &job) {
            handler(engine, command.get<C>(), static_cast<TypedJob &>(job));
        };
    }

    std::map<size_t, Entry> m_entries; ///< By the command's index.
};

/// Each service is a file with the handlers for one topic.
void addAccessService(Handlers &handlers);
void addActivityService(Handlers &handlers);
void addAgentService(Handlers &handlers);
void addCallService(Handlers &handlers);
void addCatalogService(Handlers &handlers);
void addConfigService(Handlers &handlers);
void addConnectService(Handlers &handlers);
void addDiagnosticsService(Handlers &handlers);
void addEntryKeyService(Handlers &handlers);
void addImportService(Handlers &handlers);
void addProfileService(Handlers &handlers);
void addSandboxService(Handlers &handlers);
void addSecretService(Handlers &handlers);
void addServerService(Handlers &handlers);
void addSignInService(Handlers &handlers);

} // namespace patchbay
