#include "core/mcp/transport/httpendpoint.h"

#include "core/base/limits.h"
#include "core/base/secrets.h"

#include <QNetworkCookie>
#include <QNetworkCookieJar>

namespace patchbay {

namespace {

class BoundedCookieJar final : public QNetworkCookieJar
{
public:
    bool insertCookie(const QNetworkCookie &cookie) override
    {
        constexpr qsizetype maxCookies = 50;
        const bool inserted =
            cookie.toRawForm().size() <= 4 * limits::kibibyte && QNetworkCookieJar::insertCookie(cookie);
        if (allCookies().size() > maxCookies)
            setAllCookies(allCookies().last(maxCookies));
        return inserted;
    }
};

} // namespace

HttpEndpoint::HttpEndpoint(ConnectionSettings settings, HttpClient &client, AuthorizerPtr authorizer,
                           TrafficLog *traffic)
    : m_settings(std::move(settings))
    , m_client(client)
    , m_authorizer(std::move(authorizer))
    , m_traffic(traffic)
    , m_cookies(std::make_shared<BoundedCookieJar>())
{}

bool HttpEndpoint::sendsKey() const
{
    return !m_settings.url.userInfo().isEmpty()
           || std::ranges::any_of(m_settings.headers, [](const auto &header) { return isSecretName(header.first); });
}

bool HttpEndpoint::concernsSignIn(const HttpHead &head) const
{
    const bool isAboutKey = sendsKey() && m_settings.auth != AuthChoice::OAuth && token().isEmpty();
    return m_authorizer && isAboutCredentials(head) && !isAboutKey;
}

HttpExchangePtr HttpEndpoint::send(HttpRequest request) const
{
    HttpHeaders configured;
    for (const auto &[name, value] : m_settings.headers)
        configured.append({name.toLatin1(), value.toUtf8()});
    if (!token().isEmpty())
        configured.append({"Authorization", "Bearer " + token().toLatin1()});
    request.headers = configured + request.headers;
    request.network = m_settings.network;
    request.traffic = m_traffic;
    request.cookies = m_cookies;
    return m_client.send(std::move(request));
}

TransportFailure HttpEndpoint::refusal(const HttpResponse &response) const
{
    const HttpHead &head = response.head;
    const QString status =
        QString::number(head.status) + (head.reason.isEmpty() ? QString() : u' ' + head.reason.left(60));
    const QString words = bodyExcerpt(response.body, 140);
    const Message answer =
        words.isEmpty() ? Message::tr("HTTP %1").arg(status) : Message::tr("HTTP %1: “%2”").arg(status).arg(words);

    Error error{ErrorKind::Http, Message::tr("The server answered %1.").arg(answer), bodyExcerpt(response.body, 2000)};
    if (head.status == 401 && sendsKey() && m_authorizer && !challengeOf(head).resourceMetadata.isEmpty()) {
        error.kind = ErrorKind::SignInNeeded;
        error.message =
            Message::tr("The server refused the API key in the configured headers (%1). Check the key, or sign in.")
                .arg(answer);
    } else if (head.status == 401 && sendsKey()) {
        error.kind = ErrorKind::CredentialsRefused;
        error.message =
            Message::tr("The server refused the API key in the configured headers (%1). Check the key.").arg(answer);
    } else if (head.status == 401) {
        error.kind = ErrorKind::SignInNeeded;
        error.message = Message::tr(
            "The server wants you to sign in or send a key (HTTP 401). Set “auth: oauth”, or add a header.");
    } else if (head.isSuccess()) {
        error.kind = ErrorKind::WrongAddress;
        error.message = Message::tr("The URL gives something other than MCP (%1). Check the URL.").arg(answer);
    } else if (head.status == 404 || head.status == 405) {
        error.kind = ErrorKind::WrongAddress;
        error.message = Message::tr("The server answered %1. Check the URL’s path.").arg(answer);
    } else if (head.retryAfter() > Duration::zero()) {
        error.retryAfter = head.retryAfter();
        error.message = Message::tr("The server answered %1, and asks for a pause of %2 s.")
                            .arg(answer)
                            .arg(secondsText(error.retryAfter));
    }
    // A gateway may time out, and a server may crash, after the work was done.
    return {error, head.status >= 500 || head.isSuccess(), response};
}

} // namespace patchbay
