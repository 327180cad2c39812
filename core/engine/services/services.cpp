#include "core/engine/services/services.h"

namespace patchbay {

Supervisor *EngineContext::serverFor(Job &job, const QString &name) const
{
    const Result<Supervisor *> server = servers.find(name);
    if (!server)
        job.fail(server.error());
    return server ? *server : nullptr;
}

void EngineContext::whenEach(Job &job, const QStringList &names, std::function<bool(const Supervisor &)> condition,
                             std::function<void()> next) const
{
    const auto holds = [this, condition = std::move(condition)](const QString &name) {
        const Result<Supervisor *> server = servers.find(name);
        return !server || condition(**server);
    };
    // Each has to meet it once, not all at one moment: failing servers take turns at being retried.
    job.when(
        [left = names.isEmpty() ? config.status().serverNames : names, holds]() mutable {
            while (!left.isEmpty() && holds(left.first()))
                left.removeFirst();
            return left.isEmpty();
        },
        std::move(next));
}

void EngineContext::withUserEnvironment(Job &job, std::function<void(const Environment &)> next) const
{
    servers.askLoginShell();
    job.when([this] { return config.knowsLoginShell() && config.isIdle(); },
             [this, &job, next = std::move(next)] {
                 // An agent may have started the engine, with few of the user's variables.
                 Environment environment = config.contents().environment;
                 environment.process.insert(job.caller().variables);
                 next(environment);
             });
}

} // namespace patchbay
