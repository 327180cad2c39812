#include "core/gateway/views/sessionview.h"

#include <algorithm>

namespace patchbay {

using namespace std::chrono_literals;

namespace {

constexpr Duration longestWait = 4s;
constexpr Duration briefWait = 300ms;

bool haveSameTools(const ServerListing &one, const ServerListing &other)
{
    const QList<ToolDefinition> none;
    const QList<ToolDefinition> &ours = one.isOn ? one.exposed : none;
    const QList<ToolDefinition> &theirs = other.isOn ? other.exposed : none;
    return ours.isSharedWith(theirs)
           || std::ranges::equal(ours, theirs, {}, &ToolDefinition::json, &ToolDefinition::json);
}

/// The access blocks all that the server has, so its instructions would only tell of what the agent cannot use.
bool isShutOut(const ServerListing &listing, const AgentScope &scope)
{
    const auto isBlocked = [&](const Tool &tool) {
        return scope.permissionOf(listing.name, tool.name, tool.effect == ToolEffect::ReadOnly) == Permission::Block;
    };
    return !listing.tools.tools.isEmpty() && std::ranges::all_of(listing.tools.tools, isBlocked);
}

QList<ListItem> offeredItems(const ServerListing &listing, const ListKind &kind)
{
    const auto items = listing.lists.find(kind);
    return items != listing.lists.end() && listing.offers(kind) ? items->second : QList<ListItem>();
}

} // namespace

SessionView::SessionView(Backend &backend, OpenSession options, Clock &clock)
    : m_backend(backend)
    , m_options(std::move(options))
    , m_clock(clock)
    , m_scope(backend.scope())
{
    connect(&backend, &Backend::configChanged, this, [this] {
        m_isConfigStale = true;
        scheduleUpdate();
    });
    connect(&backend, &Backend::serverChanged, this, [this](const QString &name) {
        m_staleServers.insert(name);
        scheduleUpdate();
    });
}

void SessionView::start(const QString &agent)
{
    if (m_started)
        return;
    m_started = m_clock.now();
    m_startTimers[0] = m_clock.after(longestWait, [this] { wakeWaiters(); });
    const KnownAgent *known = knownClient(agent);
    if (const std::optional<Duration> timeout = known ? known->listTimeout : std::nullopt) {
        m_listDeadline = *m_started + *timeout - m_options.waited;
        m_startTimers[1] =
            m_clock.after(std::max(Duration::zero(), *timeout - m_options.waited), [this] { wakeWaiters(); });
    }
    m_backend.start();
    m_isConfigStale = true;
}

void SessionView::scheduleUpdate()
{
    if (!m_started || std::exchange(m_isUpdateDue, true))
        return;
    const auto step = [this] {
        m_isUpdateDue = false;
        update();
        wakeWaiters();
    };
    QMetaObject::invokeMethod(this, step, Qt::QueuedConnection);
}

void SessionView::update()
{
    if (!m_isConfigStale && m_staleServers.isEmpty())
        return;
    QSet<QString> changed;
    const QSet<QString> stale = std::exchange(m_staleServers, {});
    if (std::exchange(m_isConfigStale, false)) {
        reloadAll(changed);
    } else {
        for (const QString &name : stale) {
            if (const qsizetype index = m_indexOfServer.value(name, -1); index >= 0)
                compare(std::exchange(m_listings[index], fetch(name)), m_listings.at(index), changed);
        }
    }
    for (const QString &list : std::as_const(changed))
        emit listChanged(list.toStdString());
}

ServerListing SessionView::fetch(const QString &server)
{
    ServerListing listing = m_backend.listingOf(server);
    listing.allowsResources &= covers(server) && m_scope->allowsResources(server);
    listing.allowsPrompts &= covers(server) && m_scope->allowsPrompts(server);
    return listing;
}

void SessionView::reloadAll(QSet<QString> &changed)
{
    if (const AgentScopePtr before = std::exchange(m_scope, scope()); before != m_scope && *before != *m_scope) {
        m_tools.reset();
        changed.insert("tools");
        emit resourcesMoved();
        // Queued, since starting a server makes the backend report a change.
        if (m_started)
            QMetaObject::invokeMethod(&m_backend, &Backend::start, Qt::QueuedConnection);
    }
    const QList<ServerListing> former = std::exchange(m_listings, {});
    QHash<QString, qsizetype> formerIndex = std::exchange(m_indexOfServer, {});
    for (const QString &name : m_backend.serverNames()) {
        m_indexOfServer.insert(name, m_listings.size());
        compare(former.value(formerIndex.value(name, -1)), m_listings.emplaceBack(fetch(name)), changed);
    }
    if (formerIndex == m_indexOfServer)
        return;
    m_tools.reset();
    emit resourcesMoved();
    for (const ServerListing &listing : former) {
        if (!m_indexOfServer.contains(listing.name))
            compare(listing, {listing.name}, changed);
    }
}

void SessionView::compare(const ServerListing &before, const ServerListing &after, QSet<QString> &changed)
{
    const bool toolsDiffer = !haveSameTools(before, after);
    if (covers(after.name) && (toolsDiffer || before.tools.revision != after.tools.revision))
        m_tools.reset();
    if (before.lists != after.lists)
        emit resourcesMoved();
    if (toolsDiffer && covers(after.name))
        changed.insert("tools");
    for (const ListKind &kind : ListKind::others()) {
        if (before.offers(kind) && after.offers(kind) && !before.lists.contains(kind) && !m_sentLists.contains(kind))
            continue;
        // Of a list that is not known, only that it has come or gone.
        if (offeredItems(before, kind) != offeredItems(after, kind)
            || (before.offers(kind) != after.offers(kind) && !after.lists.contains(kind)))
            changed.insert(kind.capability());
    }
}

const QList<ServerListing> &SessionView::listings()
{
    update();
    return m_listings;
}

const ServerListing *SessionView::listingOf(const QString &server)
{
    update();
    const qsizetype index = m_indexOfServer.value(server, -1);
    return index < 0 ? nullptr : &m_listings.at(index);
}

QStringList SessionView::sourcesOf(const ListKind &kind)
{
    QStringList names;
    for (const ServerListing &listing : listings()) {
        const bool mayOffer =
            m_options.usesOwnNames && listing.isOn && listing.allows(kind) && !listing.tools.isKnown();
        if (covers(listing.name) && (listing.offers(kind) || mayOffer))
            names.append(listing.name);
    }
    return names;
}

const std::shared_ptr<const ToolView> &SessionView::tools()
{
    update();
    if (!m_tools)
        m_tools = std::make_shared<ToolView>(m_listings, std::bind_front(&SessionView::covers, this), *m_scope,
                                             m_options.usesOwnNames);
    return m_tools;
}

bool SessionView::isSearching(const QString &clientName)
{
    const ToolView &view = *tools();
    const AgentAccess &access = m_scope->access();
    if (m_options.searches || access.mode != ToolMode::Auto)
        return m_options.searches || access.mode == ToolMode::Search;
    return !ListLimits::of(access, clientName).allow(view.callable().size(), view.tokens());
}

std::optional<ItemRef> SessionView::guessOrigin(const QString &name)
{
    if (m_options.usesOwnNames)
        return ItemRef{m_options.servers.value(0), name};
    std::optional<ItemRef> closest;
    const QHash<QString, QString> prefixes = prefixesOf(m_backend.serverNames());
    for (const auto &[server, prefix] : prefixes.asKeyValueRange()) {
        if (covers(server) && name.startsWith(prefix)
            && (!closest || name.size() - prefix.size() < closest->name.size()))
            closest = {server, name.sliced(prefix.size())};
    }
    return closest;
}

std::optional<ItemRef> SessionView::guessTool(const QString &name)
{
    const std::optional<ItemRef> origin = guessOrigin(name);
    const ToolOverride *override = origin ? scope()->overrideOf(origin->server, origin->name) : nullptr;
    if (!origin || (override && !override->name.isEmpty()))
        return std::nullopt;
    return ItemRef{origin->server, scope()->ownNameOf(origin->server, origin->name)};
}

QString SessionView::instructions()
{
    constexpr qsizetype maxLength = 32'000;
    QList<ServerListing> speakers = listings();
    speakers.removeIf([this](const ServerListing &each) {
        return !each.isOn || !covers(each.name) || isShutOut(each, *m_scope) || each.instructions.trimmed().isEmpty();
    });
    if (m_options.usesOwnNames || speakers.isEmpty())
        return speakers.value(0).instructions;

    // Each gets an equal share of the room, and what the short ones leave goes to the long ones.
    QList<qsizetype> lengths;
    std::ranges::transform(speakers, std::back_inserter(lengths),
                           [](const ServerListing &each) { return each.instructions.size(); });
    std::ranges::sort(lengths);
    qsizetype room = maxLength;
    qsizetype share = room / lengths.size();
    for (qsizetype i = 0; i + 1 < lengths.size() && lengths[i] <= share; ++i)
        share = (room -= lengths[i]) / (lengths.size() - i - 1);

    const QHash<QString, QString> prefixes = prefixesOf(m_backend.serverNames());
    QStringList sections;
    for (const ServerListing &server : std::as_const(speakers)) {
        const QString &text = server.instructions;
        sections.append(
            "# " + server.name.simplified() + " (its tools start with " + prefixes[server.name] + ")\n\n"
            + (text.size() <= share ? text : text.first(share - (share > 0 && text[share].isLowSurrogate())) + u'…'));
    }
    return sections.join("\n\n");
}

/// With no tools at all, an early answer is worth no more than a missing one.
bool SessionView::isPastListDeadline()
{
    const auto hasTools = [this](const ServerListing &each) {
        return each.isOn && covers(each.name) && !each.exposed.isEmpty();
    };
    return m_listDeadline && m_clock.now() >= *m_listDeadline && std::ranges::any_of(listings(), hasTools);
}

bool SessionView::isReady()
{
    if (!m_started || m_clock.now() - *m_started >= longestWait)
        return true;
    const bool isHurried = isPastListDeadline();
    return std::ranges::all_of(listings(), [&](const ServerListing &each) {
        return !each.isOn || !covers(each.name)
               || (!each.isLoading
                   && (isHurried || isSettled(each.state) || (each.tools.isKnown() && !each.isProvisional)));
    });
}

void SessionView::whenReady(std::function<void()> next)
{
    waitUntil([this](Duration) { return isReady(); }, std::move(next));
}

void SessionView::whenToolsListed(std::function<void()> next)
{
    whenReady([this, next = std::move(next)] {
        QStringList servers = m_options.servers.isEmpty() ? m_backend.serverNames() : m_options.servers;
        servers.removeIf([this](const QString &server) { return !covers(server); });
        for (const QString &server : std::as_const(servers))
            m_backend.refreshTools(server);
        const auto isBusy = [this](const QString &server) {
            const ServerListing *listing = listingOf(server);
            return m_backend.isRefreshingTools(server) || (listing && listing->isLoading);
        };
        waitUntil(
            [this, servers, isBusy](Duration waited) {
                return waited >= briefWait || isPastListDeadline() || std::ranges::none_of(servers, isBusy);
            },
            next);
    });
}

void SessionView::whenListed(const QList<ListKind> &kinds, const QStringList &woken, const ClientContext &client,
                             std::function<void()> next)
{
    whenReady([=, this, next = std::move(next)] {
        QList<std::pair<QString, ListKind>> asked;
        for (const ListKind &kind : kinds) {
            for (const QString &server : sourcesOf(kind)) {
                const ServerListing listing = *listingOf(server);
                // One that is starting is about to list by itself.
                if (listing.state == ServerState::Connected || woken.contains(server)
                    || (!isSettled(listing.state) && !listing.lists.contains(kind)))
                    m_backend.refresh(asked.emplaceBack(server, kind).first, kind, client);
            }
        }
        const auto isOver = [this, asked, woken](Duration waited) {
            return std::ranges::all_of(asked, [&](const std::pair<QString, ListKind> &each) {
                const ServerListing *listing = listingOf(each.first);
                if (!listing || !m_backend.isRefreshing(each.first, each.second))
                    return true;
                if (listing->lists.contains(each.second))
                    return waited >= briefWait;
                return !woken.contains(each.first)
                       && (waited >= longestWait || (waited >= briefWait && isPastListDeadline()));
            });
        };
        waitUntil(isOver, next);
    });
}

void SessionView::waitUntil(std::function<bool(Duration)> isOver, std::function<void()> next)
{
    if (isOver(Duration::zero())) {
        next();
        return;
    }
    const auto wake = [this] { wakeWaiters(); };
    m_waiters.push_back({std::move(isOver),
                         std::move(next),
                         m_clock.now(),
                         {m_clock.after(briefWait, wake), m_clock.after(longestWait, wake)}});
}

void SessionView::wakeWaiters()
{
    std::list<Waiter> due;
    for (auto next = m_waiters.begin(); next != m_waiters.end();) {
        if (const auto waiter = next++; waiter->isOver(m_clock.since(waiter->since)))
            due.splice(due.end(), m_waiters, waiter);
    }
    for (const Waiter &waiter : due)
        waiter.next();
}

} // namespace patchbay
