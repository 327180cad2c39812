#pragma once

#include "core/net/httpclient.h"
#include "core/transport/transport.h"

namespace patchbay {

/// What both HTTP transports know of their server: how to address it, and how to put its refusals into words.
class HttpEndpoint
{
public:
    HttpEndpoint(ConnectionSettings settings, HttpClient &client);

    const QUrl &url() const { return m_settings.url; }

    /// Sends with the entry's headers. Those of the request win over them.
    HttpExchangePtr send(HttpRequest request) const;

    /// For a response that carries no MCP message.
    TransportFault refusal(const HttpResponse &response) const;

private:
    ConnectionSettings m_settings;
    HttpClient &m_client;
};

} // namespace patchbay
