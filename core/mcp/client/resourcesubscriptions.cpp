#include "core/mcp/client/resourcesubscriptions.h"

namespace patchbay {

ResourceSubscriptions::ResourceSubscriptions(McpSession &session)
    : m_session(&session)
{
    connect(&session, &McpSession::greeted, this, [this](const std::optional<RpcFailure> &failure) {
        if (!failure && !isAbandoned())
            send("resources/subscribe", m_uris);
    });
}

void ResourceSubscriptions::setResources(const QSet<QString> &uris)
{
    const QSet<QString> former = std::exchange(m_uris, uris);
    send("resources/unsubscribe", former - uris);
    send("resources/subscribe", uris - former);
}

/// A server that refuses simply announces no updates.
void ResourceSubscriptions::send(const char *method, const QSet<QString> &uris)
{
    for (const QString &uri : uris) {
        const auto call = m_calls.insert(
            m_calls.end(),
            makeOwned<McpCall>(*m_session, McpRequest{method, {{"uri", uri}}, std::chrono::seconds(60)}));
        connect(call->get(), &McpCall::finished, this, [this, call] { m_calls.erase(call); });
    }
}

} // namespace patchbay
