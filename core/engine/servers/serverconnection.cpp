#include "core/engine/servers/serverconnection.h"

#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {
namespace {

ListKind kindOf(Stage list)
{
    return list == Stage::Tools       ? ListKind::tools()
           : list == Stage::Resources ? ListKind::resources()
                                      : ListKind::prompts();
}

} // namespace

Error connectionEndedError(const QString &server)
{
    return {ErrorKind::OutcomeUnknown,
            Message::tr("The connection to “%1” ended during the call, so its outcome is unknown.").arg(server)};
}

ServerConnection::ServerConnection(Connector::Target target, Redactor redactor, const EngineResources &resources)
    : m_target(std::move(target))
    , m_redactor(std::move(redactor))
    , m_clock(resources.clock)
    , m_started(m_clock.now())
    , m_connector(makeTask<Connector>(m_target, resources.homeId, resources.transports, m_clock))
{
    connect(m_connector.get(), &Connector::stagePassed, this, &ServerConnection::stagePassed);
    connect(m_connector.get(), &Connector::logged, this, &ServerConnection::logged);
    connect(m_connector.get(), &Connector::connected, this, &ServerConnection::onConnected);
    connect(m_connector.get(), &Connector::failed, this, &ServerConnection::fail);
}

void ServerConnection::stop()
{
    m_keepalive.reset();
    m_listSubscription.reset();
    m_resourceSubscriptions.reset();
    m_nextPass.reset();
    m_listRetry.reset();
    m_pager.reset();
    m_connector.reset();
    if (const TaskPtr<McpSession> session = std::move(m_session))
        session->failCalls(connectionEndedError(m_target.name));
}

std::optional<qsizetype> ServerConnection::countOf(Stage list) const
{
    return m_counts.contains(list) ? std::optional(m_counts[list]) : std::nullopt;
}

void ServerConnection::onConnected()
{
    m_session = m_connector->takeSession();
    m_connector.reset();
    connect(m_session.get(), &McpSession::logged, this, &ServerConnection::logged);
    connect(m_session.get(), &McpSession::listsOutdated, this, &ServerConnection::listAgain);
    connect(m_session.get(), &McpSession::broke, this, [this](const RpcFailure &failure) { fail(failure.error); });
    connect(m_session.get(), &McpSession::requestedCallsEnded, this, [this] {
        if (const std::optional<Error> failure = std::exchange(m_pendingFailure, {}))
            post([this, failure] { failAfterCalls(*failure); });
    });

    const ServerIdentity &identity = m_session->identity();
    if (m_keepaliveInterval)
        watch(*m_keepaliveInterval);
    emit stagePassed(Stage::Handshake, Message::tr("%1 %2, protocol version %3, over %4")
                                           .arg(identity.name)
                                           .arg(identity.version)
                                           .arg(identity.revision)
                                           .arg(transportName(m_session->transportKind())));
    listTools(m_target.timeout - m_clock.since(m_started));
}

void ServerConnection::watch(Duration keepaliveInterval)
{
    m_keepaliveInterval = keepaliveInterval;
    if (!m_session)
        return;
    if (!m_keepalive || m_keepalive->interval() != keepaliveInterval) {
        m_keepalive = makeTask<Keepalive>(*m_session, keepaliveInterval);
        connect(m_keepalive.get(), &Keepalive::lost, this, &ServerConnection::fail);
    }
    if (!m_listSubscription && m_session->era() == Era::Stateless) {
        m_listSubscription = makeTask<ListSubscription>(*m_session);
        connect(m_listSubscription.get(), &ListSubscription::brokeOff, this, &ServerConnection::checkNow);
    }
}

void ServerConnection::watchResources(const QSet<QString> &uris)
{
    if (!m_session || !m_session->offers("resources"))
        return;
    if (m_session->era() == Era::Handshake && !m_resourceSubscriptions)
        m_resourceSubscriptions = makeTask<ResourceSubscriptions>(*m_session);
    if (m_resourceSubscriptions)
        m_resourceSubscriptions->setResources(uris);
    else if (m_listSubscription)
        m_listSubscription->setResources(uris);
}

void ServerConnection::checkNow()
{
    if (m_keepalive)
        m_keepalive->checkNow();
}

void ServerConnection::listAgain()
{
    m_outdated = true;
    if (!m_session || m_listing || m_nextPass)
        return;
    // The pause gathers a burst, and keeps a server that announces a change with every list from causing a busy loop.
    m_nextPass = m_clock.after(Duration(200), [this] {
        m_nextPass.reset();
        listTools(m_target.timeout);
    });
}

void ServerConnection::listNow()
{
    // A list of resources that never comes must not keep the tools from being listed.
    if (!m_session || m_passOfTools < m_passes) {
        listAgain();
        return;
    }
    m_nextPass.reset();
    listTools(m_target.timeout);
}

void ServerConnection::listTools(Duration timeout)
{
    m_listing = true;
    m_outdated = false;
    ++m_passes;
    const auto catalog =
        std::make_shared<ToolCatalog>(m_target.name, m_session->dialect().mirrorsHeaders(), m_redactor);
    if (!m_session->offers("tools")) {
        publish(catalog, {});
        return;
    }
    m_pager = makeTask<ListPager>(*m_session, ListKind::tools(), timeout,
                                  [catalog](const QString &, const RawObject &tool) { return catalog->add(tool); });
    connect(m_pager.get(), &ListPager::finished, this,
            [this, catalog](const Listing &listing) { onToolsListed(catalog, listing); });
}

void ServerConnection::onToolsListed(const std::shared_ptr<ToolCatalog> &catalog, const Listing &listing)
{
    if (!listing && !listing.error().hasCode(rpc::methodNotFound)) {
        const Error &error = listing.error().error;
        if (m_catalog) {
            keepLastTools(listing);
            return;
        }
        const Message silence = Message::tr(
            "It connected, but did not list its tools within %1 s. If it is only slow, raise “connect_timeout”.");
        fail(error.kind == ErrorKind::Timeout ? Error{error.kind, silence.arg(secondsText(m_target.timeout))} : error);
        return;
    }
    m_listBackoff = {};
    m_listRetry.reset();
    followLifetime(listing ? listing->lifetime : std::nullopt);
    recordOutcome(Stage::Tools, listing);
    publish(catalog, listing ? *listing : ListSummary());
}

void ServerConnection::followLifetime(std::optional<Duration> lifetime)
{
    using namespace std::chrono_literals;
    m_toolsExpiry.reset();
    if (!lifetime || m_session->announcesToolChanges())
        return;
    m_toolsExpiry = m_clock.now() + std::max<Duration>(*lifetime, 250ms);
    // An agent that asks gets a new list. This is for those that only listen.
    if (*lifetime > 0s && m_keepaliveInterval)
        m_listRetry = m_clock.after(std::max<Duration>(*lifetime, 1min), [this] { listAgain(); });
}

/// The server may only be busy, so the connection stays, and the list is asked for again later.
void ServerConnection::keepLastTools(const Listing &listing)
{
    using namespace std::chrono_literals;
    const Error error = listing.error().error;
    recordOutcome(Stage::Tools, listing);
    m_listBackoff = std::clamp<Duration>(2 * m_listBackoff, 2s, 5min);
    m_listRetry = m_clock.after(std::max(m_listBackoff, error.retryAfter), [this] { listAgain(); });
    if (error.asksForSignIn() || error.kind == ErrorKind::CredentialsRefused)
        failAfterCalls(error);
    else if (error.kind == ErrorKind::Network)
        checkNow();
    m_passOfTools = m_passes;
    endPass();
}

void ServerConnection::publish(const std::shared_ptr<ToolCatalog> &catalog, const ListSummary &summary)
{
    const auto finish = [catalog, previous = m_catalog, approved = m_approved,
                         capabilities = m_session->identity().capabilities, partial = !summary.cutShort.isEmpty()] {
        catalog->finish(capabilities, partial, approved);
        return previous && previous->hasSameDefinitions(*catalog) ? previous : ToolCatalogPtr(catalog);
    };
    runInPool(this, finish, [this, count = summary.count](ToolCatalogPtr finished) {
        if (!m_session)
            return;
        m_catalog = std::move(finished);
        m_passOfTools = m_passes;
        emit stagePassed(Stage::Tools, m_degradations.value(Stage::Tools, Message::tr("%1 listed").arg(count)));
        listAfter(Stage::Tools);
    });
}

void ServerConnection::listAfter(Stage finished)
{
    if (!m_session)
        return;
    const Stage list = finished == Stage::Tools ? Stage::Resources : Stage::Prompts;
    if (finished == Stage::Prompts) {
        // Many servers do not know this method, and only agents need the list.
        if (m_session->offers("resources") && m_keepaliveInterval)
            listItems(ListKind::templates(), [this](const Listing &, const ItemCollector &) { endPass(); });
        else
            endPass();
    } else if (!m_session->offers(stageName(list))) {
        listAfter(list);
    } else {
        listItems(kindOf(list), [this, list](const Listing &listing, const ItemCollector &collected) {
            recordOutcome(list, listing, collected);
            emit stagePassed(list, m_degradations.value(list, Message::tr("%1 listed").arg(m_counts.value(list))));
            listAfter(list);
        });
    }
}

void ServerConnection::listItems(const ListKind &kind, std::function<void(const Listing &, const ItemCollector &)> next)
{
    const auto collector = std::make_shared<ItemCollector>();
    m_pager = makeTask<ListPager>(*m_session, kind, m_target.timeout, ItemCollector::readerFor(collector, kind));
    connect(m_pager.get(), &ListPager::finished, this,
            [this, kind, collector, next = std::move(next)](const Listing &listing) {
                if (listing || listing.error().hasCode(rpc::methodNotFound))
                    emit itemsListed(kind, collector->items);
                next(listing, *collector);
            });
}

void ServerConnection::endPass()
{
    if (!m_session)
        return;
    m_pager.reset();
    m_listing = false;
    if (m_outdated)
        listAgain();
    emit listed();
}

void ServerConnection::recordOutcome(Stage list, const Listing &listing, const ItemCollector &collected)
{
    const QString method = QString::fromStdString(kindOf(list).method);
    Message degradation;
    if (!listing)
        degradation = Message::tr("%1 does not work. %2").arg(method).arg(listing.error().error.message);
    else if (!listing->cutShort.isEmpty())
        degradation =
            Message::tr("%1 is partial, with %2 items. %3").arg(method).arg(listing->count).arg(listing->cutShort);
    else if (listing->nameless > 0)
        degradation =
            Message::tr("%1 has items without a name, which were left out: %2.").arg(method).arg(listing->nameless);
    else if (!collected.firstRepaired.isEmpty())
        degradation =
            Message::tr(
                "%1 has fields that strict clients would refuse, such as “%2” of %3. Agents get the items without them.")
                .arg(method)
                .arg(collected.repairedFields.first())
                .arg(excerpt(collected.firstRepaired, 100));

    m_counts.remove(list);
    if (listing)
        m_counts.insert(list, listing->count);
    const Message previous = m_degradations.take(list);
    if (!degradation.isEmpty())
        m_degradations.insert(list, degradation);
    if (!degradation.isEmpty() && degradation != previous)
        emit logged(LogLevel::Warning, LogSource::Lifecycle, degradation);
}

void ServerConnection::failAfterCalls(const Error &error)
{
    if (m_session && m_session->hasRequestedCalls())
        m_pendingFailure = error;
    else if (m_session)
        fail(error);
}

void ServerConnection::fail(const Error &error)
{
    stop();
    emit failed(error);
}

} // namespace patchbay
