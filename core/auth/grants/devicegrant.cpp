#include "core/auth/grants/devicegrant.h"

#include "core/auth/provider/clientregistration.h"
#include "core/base/text.h"

namespace patchbay {

namespace {

using namespace std::chrono_literals;

Duration secondsIn(const Document &reply, std::string_view key, Duration fallback)
{
    const double seconds = reply.number(key).value_or(0);
    return seconds > 0 ? std::clamp<Duration>(Duration(qint64(seconds * 1000)), 100ms, 24h) : fallback;
}

OAuthFailure codeExpired()
{
    return {{ErrorKind::Timeout, Message::tr("The code expired before it was entered. Try again for a new one.")}};
}

} // namespace

DeviceGrant::DeviceGrant(AuthContext context, Credentials credentials)
    : m_context(std::move(context))
    , m_credentials(std::move(credentials))
{
    const SignInNotes &notes = m_credentials.notes;
    const FormFields fields{{"scope", notes.requestedScopes.join(u' ')},
                            {"resource", notes.resource.value_or(QString())}};
    const QUrl endpoint = m_credentials.metadata.url("device_authorization_endpoint");
    m_fetch = m_context.fetch(clientRequest(m_context, m_credentials, endpoint, fields), this, &DeviceGrant::onCode);
}

void DeviceGrant::stop()
{
    m_fetch.reset();
    m_nextPoll.reset();
    m_expiry.reset();
}

void DeviceGrant::onCode(const Result<HttpResponse> &response)
{
    const OAuthReply reply = readOAuthReply(response, "device_code");
    if (!reply) {
        finish(reply.error());
        return;
    }
    m_deviceCode = reply->text("device_code");
    m_context.secrets->add({m_deviceCode});

    const QUrl address =
        reply->url(reply->text("verification_uri").isEmpty() ? "verification_url" : "verification_uri");
    const QUrl link = reply->url("verification_uri_complete");
    if (!isSecure(address) || reply->text("user_code").isEmpty()) {
        finish(OAuthFailure{
            {ErrorKind::Protocol, Message::tr("The provider gave no code, or no HTTPS page to enter it on.")}});
        return;
    }
    const DeviceCode code{excerpt(reply->text("user_code"), 60), address.toString(QUrl::FullyEncoded),
                          (isSecure(link) ? link : address).toString(QUrl::FullyEncoded),
                          secondsIn(*reply, "expires_in", m_context.settings.timeout)};
    m_interval = secondsIn(*reply, "interval", 5s);
    m_expiry = m_context.clock->after(code.lifetime, [this] { finish(codeExpired()); });
    pollLater();
    emit codeIssued(code);
}

void DeviceGrant::pollLater()
{
    m_nextPoll = m_context.clock->after(m_interval, [this] {
        const FormFields fields{{"grant_type", deviceGrant},
                                {"device_code", m_deviceCode},
                                {"resource", m_credentials.notes.resource.value_or(QString())}};
        m_fetch =
            m_context.fetch(clientRequest(m_context, m_credentials, m_credentials.metadata.tokenEndpoint(), fields),
                            this, &DeviceGrant::onPoll);
    });
}

void DeviceGrant::onPoll(const Result<HttpResponse> &response)
{
    const Result<Tokens, OAuthFailure> tokens =
        readTokenReply(response, m_credentials.tokens, m_context.clock->wallTime());
    const OAuthFailure failure = tokens ? OAuthFailure() : tokens.error();
    if (failure.code == "authorization_pending") {
        pollLater();
    } else if (failure.code == "slow_down" || failure.mayPass) {
        m_interval = std::max<Duration>(m_interval + 5s, failure.error.retryAfter);
        pollLater();
    } else {
        finish(failure.code == "expired_token" ? codeExpired() : tokens);
    }
}

void DeviceGrant::finish(const Result<Tokens, OAuthFailure> &tokens)
{
    stop();
    emit finished(tokens);
}

} // namespace patchbay
