#pragma once

#include "core/auth/tokens/tokenstore.h"
#include "core/base/task.h"

namespace patchbay {

/// Waits for Hermes' refresh lock without tying up a thread, and holds it until it is cancelled.
class TokenLock : public Task
{
    Q_OBJECT
public:
    TokenLock(TokenStore store, Clock &clock);

    /// Later emits read() again.
    void reread();
    /// Runs `work` on the worker pool, with the lock held to its end.
    void change(std::function<Status(const TokenStore &)> work, Callback<Done> done);

signals:
    /// What the files hold, now that the lock is held.
    void read(const patchbay::Result<patchbay::StoredSignIn> &stored);

private:
    void stop() override;
    void attempt();

    TokenStore m_store;
    Clock &m_clock;
    Instant m_started;
    TimerPtr m_nextAttempt;
    std::shared_ptr<Result<FileLock>> m_lock;
};

} // namespace patchbay
