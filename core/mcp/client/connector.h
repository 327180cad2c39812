#pragma once

#include "core/mcp/client/mcpsession.h"

namespace patchbay {

/// Finds the era and transport that a server speaks:
///
///     auto:       initialize      → server/discover → HTTP+SSE
///     stateless:  server/discover → initialize      → HTTP+SSE
///     legacy:     initialize                        → HTTP+SSE
///
/// It moves on when the server refuses, and from `server/discover` also when an old server exits or goes silent, in
/// which case it starts the server again. If nothing works, the first refusal is reported.
class Connector : public Task
{
    Q_OBJECT

public:
    struct Target
    {
        QString name;
        ConnectionSettings settings;
        Duration timeout{};
        std::optional<Dialect> known{}; ///< Tried first.
        AuthorizerPtr authorizer{};
        QPointer<TrafficLog> traffic{};
    };

    /// `homeId` lets the home's own endpoint know us. It is told only to servers on this machine.
    Connector(Target target, QString homeId, TransportFactory &transports, Clock &clock);

    /// After connected().
    TaskPtr<McpSession> takeSession();

signals:
    void stagePassed(patchbay::Stage stage, const patchbay::Message &detail);
    void logged(patchbay::LogLevel level, patchbay::LogSource source, const patchbay::Message &text);
    void connected();
    void failed(const patchbay::Error &error);

private:
    void stop() override;
    void planAttempts();
    void openSession();
    void initialize();
    void onTimeout();
    void onFailure(const RpcFailure &failure);
    void tryNext(bool reconnect);
    Error timeoutError() const;
    void fail(const Error &error);
    const Dialect &attempt() const { return m_attempts.first(); }

    Target m_target;
    QString m_homeId;
    TransportFactory &m_transports;
    Clock &m_clock;
    QList<Dialect> m_attempts;
    TaskPtr<McpSession> m_session;
    std::optional<RpcFailure> m_firstRefusal;
    QStringList m_lastStderr;
    bool m_limitsDiscovery = false;
    TimerPtr m_deadline;
    TimerPtr m_waitTimer;
};

} // namespace patchbay
