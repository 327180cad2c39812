#include "core/mcp/transport/transportfactory.h"

#include "core/base/task.h"
#include "core/mcp/transport/ssetransport.h"
#include "core/mcp/transport/stdiotransport.h"
#include "core/mcp/transport/streamablehttptransport.h"

namespace patchbay {

void RetireTransport::operator()(Transport *transport) const
{
    pool->retire(owner, transport);
}

TransportFactory::TransportFactory(HttpClient &http, OrphanReaper &reaper, Clock &clock, Substitute substitute)
    : m_http(http)
    , m_reaper(reaper)
    , m_clock(clock)
    , m_substitute(std::move(substitute))
{}

TransportPtr TransportFactory::create(const QString &owner, TransportKind kind, const ConnectionSettings &settings,
                                      const AuthorizerPtr &authorizer, TrafficLog *traffic)
{
    const RetireTransport retire{this, owner};
    if (m_substitute)
        return {m_substitute(owner).release(), retire};
    switch (kind) {
    case TransportKind::Stdio:
        return {new StdioTransport(settings, m_reaper, m_clock), retire};
    case TransportKind::Http:
        return {new StreamableHttpTransport({settings, m_http, authorizer, traffic}, m_clock), retire};
    case TransportKind::Sse:
        return {new SseTransport({settings, m_http, authorizer, traffic}, m_clock), retire};
    }
    Q_UNREACHABLE();
}

void TransportFactory::whenClosed(const QString &owner, QObject *context, std::function<void()> next)
{
    if (!m_closing.contains(owner)) {
        QMetaObject::invokeMethod(context, std::move(next), Qt::QueuedConnection);
        return;
    }
    const auto checkAgain = [this, owner, context, next = std::move(next)] { whenClosed(owner, context, next); };
    Task::connect(this, &TransportFactory::transportClosed, context, checkAgain, Qt::SingleShotConnection);
}

void TransportFactory::retire(const QString &owner, Transport *transport)
{
    transport->disconnect();
    transport->setParent(this);
    m_closing.insert(owner, transport);
    const auto forget = [this, owner, transport] {
        m_closing.remove(owner, transport);
        transport->deleteLater();
        emit transportClosed();
    };
    connect(transport, &Transport::closed, this, forget, Qt::SingleShotConnection);
    // Not from within one of the transport's own signals.
    QMetaObject::invokeMethod(transport, &Transport::close, Qt::QueuedConnection);
}

} // namespace patchbay
