#include "core/mcp/client/subscriptions.h"

#include "core/base/logging.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {

using namespace std::chrono_literals;

ListSubscription::ListSubscription(McpSession &session)
    : m_session(&session)
{
    // Whatever changed between two subscriptions was not announced.
    connect(&session, &McpSession::subscribed, this, [this] {
        if (m_pause > Duration::zero())
            emit m_session->listsOutdated();
    });
    listen();
}

void ListSubscription::stop()
{
    m_nextAttempt.reset();
    if (m_request != 0 && m_session)
        m_session->cancelRequest(m_request, "The client has stopped listening");
}

void ListSubscription::setResources(const QSet<QString> &uris)
{
    if (std::exchange(m_resources, uris) == uris)
        return;
    // The new one opens before the old one closes, so that no change falls between them.
    const RequestId former = std::exchange(m_request, 0);
    m_nextAttempt.reset();
    listen();
    if (former != 0)
        m_session->cancelRequest(former, "The client listens to other resources now");
}

void ListSubscription::listen()
{
    Json wanted = Json::object();
    for (const std::string list : {"tools", "resources", "prompts"}) {
        if (m_session->offers(QString::fromStdString(list)))
            wanted[list + "ListChanged"] = true;
    }
    if (!m_resources.isEmpty())
        wanted["resourceSubscriptions"] = std::vector<QString>(m_resources.begin(), m_resources.end());
    if (wanted.empty())
        return;
    m_since = m_session->clock().now();
    m_request = m_session->request("subscriptions/listen", RawObject::of({{"notifications", wanted}}), {},
                                   [this](const RpcResult &result) { onEnded(result); });
}

void ListSubscription::onEnded(const RpcResult &result)
{
    m_request = 0;
    if (!result && result.error().hasCode(rpc::methodNotFound))
        return;
    if (!result)
        qCInfo(lcMcp) << "A server's subscription ended:" << result.error().error;
    const bool wasHealthy = m_session->clock().since(m_since) >= 30s;
    m_pause = std::clamp<Duration>(wasHealthy ? 0s : 2 * m_pause, 1s, 5min);
    m_nextAttempt = m_session->clock().after(m_pause, [this] { listen(); });
    if (!result && result.error().error.kind == ErrorKind::Network)
        emit brokeOff();
}

ResourceSubscriptions::ResourceSubscriptions(McpSession &session)
    : m_session(&session)
{
    connect(&session, &McpSession::initialized, this, [this](const std::optional<RpcFailure> &failure) {
        if (!failure)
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
    for (const QString &uri : uris)
        m_session->requestAndForget(method, RawObject::of({{"uri", uri}}));
}

} // namespace patchbay
