#include "core/auth/tokens/tokenlock.h"

#include "core/base/workerpool.h"

namespace patchbay {

TokenLock::TokenLock(TokenStore store, Clock &clock)
    : m_store(std::move(store))
    , m_clock(clock)
    , m_started(clock.now())
{
    attempt();
}

void TokenLock::stop()
{
    m_nextAttempt.reset();
    m_lock.reset();
}

void TokenLock::attempt()
{
    const auto onAttempt = [this](std::shared_ptr<Result<FileLock>> lock) {
        constexpr Duration timeout = std::chrono::seconds(60);

        if (*lock) {
            m_lock = std::move(lock);
            reread();
        } else if (lock->error().kind != ErrorKind::Timeout) {
            emit read(lock->error());
        } else if (m_clock.since(m_started) < timeout) {
            m_nextAttempt = m_clock.after(Duration(25), [this] { attempt(); });
        } else {
            const Message cause =
                Message::tr("Another program has held the lock on %1 for %2 s. Try again when it is done.");
            emit read(Error{ErrorKind::File, cause.arg(m_store.tokenFile()).arg(secondsText(timeout))});
        }
    };
    runInPool(this, [store = m_store] { return std::make_shared<Result<FileLock>>(store.tryLock()); }, onAttempt);
}

void TokenLock::reread()
{
    runInPool(
        this, [store = m_store] { return store.read(TokenStore::Purpose::Use); },
        [this](const Result<StoredSignIn> &stored) { emit read(stored); });
}

void TokenLock::change(std::function<Status(const TokenStore &)> work, Callback<Done> done)
{
    runInPool(this, [store = m_store, lock = m_lock, work = std::move(work)] { return work(store); }, std::move(done));
}

} // namespace patchbay
