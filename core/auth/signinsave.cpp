#include "core/auth/signinsave.h"

namespace patchbay {

SignInSave::SignInSave(const AuthContext &context, const Credentials &credentials)
    : m_lock(makeOwned<TokenLock>(context.store, *context.clock))
{
    connect(m_lock.get(), &TokenLock::read, this, [this, credentials](const Result<StoredSignIn> &stored) {
        if (!stored || stored->owner == StoredSignIn::Owner::OtherEntry) {
            finish(stored ? Error{ErrorKind::InvalidEntry, stored->problem} : stored.error());
            return;
        }
        commit();
        m_lock->change([credentials](const TokenStore &store) { return store.write(credentials); },
                       [this](const Status &written) { finish(written); });
    });
}

void SignInSave::finish(const Status &saved)
{
    stop();
    emit finished(saved);
    emit over();
}

} // namespace patchbay
