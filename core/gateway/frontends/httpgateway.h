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
    /// `token` is that of plain `serve`. Without it, every program on this machine may use the endpoint. An agent's
    /// token puts a session under that agent's access. Revoking a token ends its sessions.
    HttpGateway(Host &host, GatewayOptions options, const QString &token, QObject *parent = nullptr);
    ~HttpGateway() override;

    /// Port 0 takes any that is free.
    Result<quint16> listen(quint16 port);

private:
    using Connection = HttpListener::ConnectionId;
    struct Agent;

    /// Who a request comes from.
    struct Bearer
    {
        QString digest{}; ///< Of its token. Empty if it needs none and has none.
        QString agent{};
    };
    /// A session belongs to the token that opened it. Stateless requests have no session id, and are grouped by the
    /// name that their client gives.
    struct Key
    {
        QString digest;
        QByteArray session;
        bool operator<(const Key &other) const
        {
            return std::tie(digest, session) < std::tie(other.digest, other.session);
        }
    };

    void onRequest(Connection connection, const HttpRequest &request);
    /// Nothing, with the request answered, if it is refused.
    std::optional<Bearer> admit(Connection connection, const HttpRequest &request);
    std::optional<Bearer> bearerOf(const HttpHeaders &headers) const;
    std::optional<QString> ownerOf(const QString &digest) const;
    void followTokens();
    void onPost(Connection connection, const Bearer &bearer, const HttpHeaders &headers, const AgentInput &input);
    void serveStateless(Connection connection, const Bearer &bearer, const HttpHeaders &headers,
                        const AgentInput &input);
    void relay(Agent &agent, Connection connection, const AgentInput &input, HttpHeaders replyHeaders,
               const NamedValues &mirrored = {});
    void onClientLeft(Connection connection);
    /// Null, with the request answered, if it names no session that is known.
    Agent *sessionOf(Connection connection, const Bearer &bearer, const HttpHeaders &headers);
    /// Null, with the request answered, if there is no room.
    Agent *agentFor(Connection connection, const Bearer &bearer, const QByteArray &session);

    void openPushStream(Agent &agent, Connection connection);
    void recordActivity(Agent &agent);
    void watchAbsence(Agent &agent, Duration delay);
    void respond(Connection connection, int status, const AgentOutput &error, const HttpHeaders &headers = {});
    void refuse(Connection connection, int status, const QString &reason, const HttpHeaders &headers = {});

    Host &m_host;
    GatewayOptions m_options;
    Clock &m_clock;
    bool m_needsToken;
    NamedValues m_validDigests; ///< By agent.
    QByteArray m_admittedHost;  ///< The last `Host` header that named loopback.
    HttpListener m_listener;
    std::map<Key, std::unique_ptr<Agent>> m_agents;
};

} // namespace patchbay
