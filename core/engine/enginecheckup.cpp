// The engine's check-up facet.

#include "core/engine/engine.h"

#include "core/base/workerpool.h"

namespace patchbay {

void Engine::withSnapshot(Job *job, std::function<void(const HomeSnapshot &)> next)
{
    // Without the login shell's PATH, programs would seem to be missing.
    m_registry.askLoginShell();
    job->when([this] { return m_store.knowsLoginShell() && m_accounts.isCurrent(); },
              [this, next = std::move(next)] {
                  HomeSnapshot snapshot{
                      m_store.home(), m_store.contents(), m_store.status(), {}, m_resources.clock.wallTime()};
                  for (const ServerEntry &entry : m_store.config().servers)
                      snapshot.servers.append({entry, serverStatus(entry.name).value_or(ServerStatus())});
                  next(snapshot);
              });
}

void Engine::run(Job *job, const RunDiagnostics &)
{
    withSnapshot(job, [job](const HomeSnapshot &snapshot) {
        runInPool(job, std::bind_front(runChecks, snapshot), job->finisher<Diagnostics>());
    });
}

void Engine::run(Job *job, const TightenModes &)
{
    withSnapshot(job, [job](const HomeSnapshot &snapshot) {
        runInPool(job, std::bind_front(tightenModes, snapshot), job->finisher<Done>());
    });
}

} // namespace patchbay
