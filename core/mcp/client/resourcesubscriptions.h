#pragma once

#include "core/mcp/client/mcpcall.h"

#include <QSet>

namespace patchbay {

/// Keeps a server of the handshake era subscribed to a set of resources, also when its session is renewed.
class ResourceSubscriptions : public Flow
{
    Q_OBJECT

public:
    explicit ResourceSubscriptions(McpSession &session);

    void setResources(const QSet<QString> &uris);

private:
    void stop() override { m_calls.clear(); }
    void send(const char *method, const QSet<QString> &uris);

    QPointer<McpSession> m_session;
    QSet<QString> m_uris;
    std::list<Owned<McpCall>> m_calls;
};

} // namespace patchbay
