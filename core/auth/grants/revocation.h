#pragma once

#include "core/api/commands/signincommands.h"
#include "core/auth/provider/authcontext.h"
#include "core/auth/tokens/tokenlock.h"

namespace patchbay {

/// Signs out: removes the files under the lock, and then asks the provider to revoke the tokens (RFC 7009). The
/// files stay removed even if the provider refuses.
class Revocation : public CriticalTask
{
    Q_OBJECT
public:
    explicit Revocation(AuthContext context);

signals:
    void removed();
    void finished(const patchbay::Result<patchbay::SignOutReport> &report);

private:
    void stop() override;
    void onRead(const Result<StoredSignIn> &stored);
    void onRemoved(const Status &outcome);
    void revoke(QStringList kinds);
    void finish(const Result<SignOutReport> &report);

    AuthContext m_context;
    Credentials m_credentials;
    TaskPtr<TokenLock> m_lock;
    TaskPtr<HttpFetch> m_fetch;
};

} // namespace patchbay
