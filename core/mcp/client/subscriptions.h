#pragma once

#include "core/mcp/client/mcpcall.h"
#include "core/mcp/client/mcpsession.h"

#include <QPointer>
#include <QSet>

namespace patchbay {

/// Keeps a `subscriptions/listen` open, without which a 2026-07-28 server announces no change to its lists.
class ListSubscription : public Task
{
    Q_OBJECT
public:
    explicit ListSubscription(McpSession &session);

    /// It also asks for updates of these.
    void setResources(const QSet<QString> &uris);

signals:
    /// It ended without a response from the server, which may be gone.
    void brokeOff();

private:
    void stop() override;
    void listen();
    void onEnded(const RpcResult &result);

    QPointer<McpSession> m_session;
    QSet<QString> m_resources;
    RequestId m_request = 0;
    Instant m_since;
    Duration m_pause{};
    TimerPtr m_nextAttempt;
};

/// Keeps a server of the handshake era subscribed to a set of resources, also when its session is renewed.
class ResourceSubscriptions : public Task
{
    Q_OBJECT

public:
    explicit ResourceSubscriptions(McpSession &session);

    void setResources(const QSet<QString> &uris);

private:
    void stop() override {}
    void send(const char *method, const QSet<QString> &uris);

    QPointer<McpSession> m_session;
    QSet<QString> m_uris;
};

} // namespace patchbay
