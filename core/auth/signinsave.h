#pragma once

#include "core/auth/provider/authcontext.h"
#include "core/auth/tokens/tokenlock.h"

namespace patchbay {

/// Writes a new sign-in over the old one, under the lock.
class SignInSave : public Errand
{
    Q_OBJECT
public:
    SignInSave(const AuthContext &context, const Credentials &credentials);

signals:
    void finished(const patchbay::Status &saved);

private:
    void stop() override { m_lock.reset(); }
    void finish(const Status &saved);

    Owned<TokenLock> m_lock;
};

} // namespace patchbay
