#pragma once

#include "core/api/commands/signincommands.h"
#include "core/auth/provider/authcontext.h"
#include "core/auth/provider/oauthreply.h"

namespace patchbay {

/// RFC 8628: gets a code for the user, and polls until they have entered it or it expires.
class DeviceGrant : public Task
{
    Q_OBJECT
public:
    /// The credentials have the client, the metadata, and in their notes the scopes and resource to ask for.
    DeviceGrant(AuthContext context, Credentials credentials);

signals:
    void codeIssued(const patchbay::DeviceCode &code);
    void finished(const patchbay::Result<patchbay::Tokens, patchbay::OAuthFailure> &tokens);

private:
    void stop() override;
    void onCode(const Result<HttpResponse> &response);
    void pollLater();
    void onPoll(const Result<HttpResponse> &response);
    void finish(const Result<Tokens, OAuthFailure> &tokens);

    AuthContext m_context;
    Credentials m_credentials;
    QString m_deviceCode;
    Duration m_interval{};
    TaskPtr<HttpFetch> m_fetch;
    TimerPtr m_nextPoll;
    TimerPtr m_expiry;
};

} // namespace patchbay
