#pragma once

#include "core/gateway/frontends/httpreply.h"
#include "core/gateway/frontends/sessionrelay.h"

#include <map>

namespace patchbay {

/// The endpoint as Streamable HTTP, at /mcp on loopback.
class HttpGateway : public QObject
{
    Q_OBJECT

public:
    /// With an empty token, every program on this machine may use it.
    HttpGateway(Host &host, GatewayOptions options, const QString &token, QObject *parent = nullptr);
    ~HttpGateway() override;

    /// Port 0 takes any that is free.
    Result<quint16> listen(quint16 port);

private:
    using Connection = HttpListener::ConnectionId;
    struct Agent;

    void onRequest(Connection connection, const HttpRequest &request);
    bool admit(Connection connection, const HttpRequest &request);
    void onPost(Connection connection, const HttpHeaders &headers, const AgentInput &input);
    void serveStateless(Connection connection, const HttpHeaders &headers, const AgentInput &input);
    void relay(Agent &agent, Connection connection, const AgentInput &input, HttpHeaders replyHeaders,
               const NamedValues &mirrored = {});
    void onAbandoned(Connection connection);
    /// Null, with the request answered, if it names no session that is known.
    Agent *sessionOf(Connection connection, const HttpHeaders &headers);
    /// Null, with the request answered, if there is no room.
    Agent *agentFor(Connection connection, const QByteArray &key);

    void openPushStream(Agent &agent, Connection connection);
    void recordActivity(Agent &agent);
    void watchAbsence(Agent &agent, Duration delay);
    void respond(Connection connection, int status, const AgentOutput &error, const HttpHeaders &headers = {});
    void refuse(Connection connection, int status, const QString &reason, const HttpHeaders &headers = {});

    Host &m_host;
    GatewayOptions m_options;
    Clock &m_clock;
    QByteArray m_token;
    QByteArray m_admittedHost; ///< The last `Host` header that named loopback.
    HttpListener m_listener;
    /// By session id. Stateless requests have none, and are grouped by the name that their client gives.
    std::map<QByteArray, std::unique_ptr<Agent>> m_agents;
};

} // namespace patchbay
