#pragma once

#include "core/gateway/session/agentsession.h"
#include "core/gateway/session/incomingrequest.h"
#include "core/net/server/httplistener.h"

namespace patchbay {

/// The response to one HTTP request of an agent: plain JSON if there is only an answer, else a stream of events.
class HttpReply : public QObject
{
    Q_OBJECT

public:
    HttpReply(HttpListener &listener, HttpListener::ConnectionId connection, HttpHeaders headers, Clock &clock,
              QObject *parent);
    /// Ends the response, if nothing else has.
    ~HttpReply() override;

    void beginStream();
    void send(const QByteArray &message);
    /// It deletes itself after this.
    void finish(const QByteArray &message, int status);

signals:
    /// It deletes itself after this too.
    void abandoned();

private:
    void scheduleHeartbeat();

    HttpListener &m_listener;
    HttpListener::ConnectionId m_connection;
    HttpHeaders m_headers;
    Clock &m_clock;
    bool m_isStreaming = false;
    TimerPtr m_heartbeat;
};

/// The endpoint as Streamable HTTP, at /mcp on loopback.
class HttpGateway : public QObject
{
    Q_OBJECT

public:
    /// With an empty token, every program on this machine may use it.
    HttpGateway(Host &host, const GatewayOptions &options, QString token, QObject *parent = nullptr);
    ~HttpGateway() override;

    /// Port 0 takes any that is free.
    Result<quint16> listen(quint16 port);

private:
    using Connection = HttpListener::ConnectionId;
    struct Agent;

    void onRequest(Connection connection, const HttpRequest &request);
    bool admit(Connection connection, const HttpRequest &request);
    void onPost(Connection connection, const HttpHeaders &headers, Result<Json> message);
    void serveStateless(Connection connection, const HttpHeaders &headers, Json message);
    /// Null, with the request answered, if it names no session that is known.
    Agent *sessionOf(Connection connection, const HttpHeaders &headers);
    /// Null, with the request answered, if there is no room.
    Agent *agentFor(Connection connection, const QByteArray &key);
    HttpReply *replyFor(Agent &agent, Connection connection, HttpHeaders headers = {});
    void openPushStream(Agent &agent, Connection connection);
    void recordActivity(Agent &agent);
    void refuse(Connection connection, int status, const QString &reason, const HttpHeaders &headers = {});

    Clock &m_clock;
    QString m_token;
    HttpListener m_listener;
    ToolView m_view;
    MergedLists m_lists;
    /// By session id. Stateless requests have none, and are grouped by the name that their client gives.
    std::map<QByteArray, std::unique_ptr<Agent>> m_agents;
};

} // namespace patchbay
