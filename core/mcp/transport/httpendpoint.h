#pragma once

#include "core/mcp/transport/transport.h"
#include "core/net/client/httpclient.h"
#include "core/net/http/authorizer.h"

namespace patchbay {

/// What both HTTP transports know of their server: how to address it, and how to put its refusals into words.
class HttpEndpoint
{
public:
    HttpEndpoint(ConnectionSettings settings, HttpClient &client, AuthorizerPtr authorizer, TrafficLog *traffic);

    const QUrl &url() const { return m_settings.url; }

    /// Null if no tokens are used.
    Authorizer *authorizer() const { return m_authorizer.get(); }
    QString token() const { return m_authorizer ? m_authorizer->token() : QString(); }
    /// Whether this answer is for the authorizer to deal with, rather than about a key in the entry.
    bool concernsSignIn(const HttpHead &head) const;

    /// Sends with the entry's headers and the token. Those of the request win over them.
    HttpExchangePtr send(HttpRequest request) const;

    /// For a response that carries no MCP message.
    TransportFailure refusal(const HttpResponse &response) const;

private:
    bool sendsKey() const;

    ConnectionSettings m_settings;
    HttpClient &m_client;
    AuthorizerPtr m_authorizer;
    QPointer<TrafficLog> m_traffic;
    std::shared_ptr<QNetworkCookieJar> m_cookies; ///< A load balancer may pin the session with one.
};

} // namespace patchbay
