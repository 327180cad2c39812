#include "core/gateway/views/mergedlists.h"

#include "core/base/logging.h"

#include <QPointer>
#include <QSet>
#include <QUrl>

namespace patchbay {

namespace {

const QString aliasScheme = QStringLiteral("patchbay:");

/// Calls `done` when the last of some answers has come, or its time is over.
class ReplyCollector : public Task
{
public:
    ReplyCollector(QObject *context, std::function<void()> done)
        : Task(context)
        , m_done(std::move(done))
    {}

    void expect() { ++m_expected; }
    void giveUpAfter(Duration timeout, Clock &clock)
    {
        m_deadline = clock.after(timeout, [this] { finish(); });
    }
    void arrive()
    {
        if (--m_expected == 0)
            finish();
    }

private:
    void stop() override { m_deadline.reset(); }
    void finish()
    {
        cancel();
        m_done();
    }

    std::function<void()> m_done;
    int m_expected = 1;
    TimerPtr m_deadline;
};

} // namespace

QList<const ServerStatus *> MergedLists::sourcesOf(const ListKind &kind) const
{
    const bool isPrompts = kind.method == ListKind::prompts().method;
    QList<const ServerStatus *> sources = m_view.servers();
    sources.removeIf([&](const ServerStatus *server) {
        const bool mayHaveThem = server->identity.capabilities.contains(isPrompts ? "prompts" : "resources")
                                 || (m_view.options().usesOwnNames && !server->tools.isKnown());
        return !mayHaveThem || !(isPrompts ? server->filter.prompts : server->filter.resources);
    });
    return sources;
}

void MergedLists::refresh(const ListKind &kind, const QStringList &woken, const ClientContext &client, QObject *context,
                          std::function<void()> done)
{
    auto *collector = new ReplyCollector(context, std::move(done));
    if (woken.isEmpty())
        collector->giveUpAfter(std::chrono::seconds(4), *m_view.options().clock);
    for (const ServerStatus *server : sourcesOf(kind)) {
        const bool isUp = server->state == ServerState::Connected || !isSettled(server->state);
        if (woken.isEmpty() ? !isUp : !woken.contains(server->name))
            continue;
        collector->expect();
        const ForwardRequest command{server->name, QString::fromStdString(kind.method), {}, "{}", client};
        const auto onListed = [this, waiting = QPointer(collector), kind,
                               name = server->name](const Result<CallResult> &result) {
            const Result<Json> listing = result ? parseJson(result->json) : result.error();
            logFailure(lcGateway(), "list a server's resources or prompts", result);
            const bool isNews = listing
                                && std::exchange(m_last[{kind.method, name}], member(*listing, kind.field))
                                       != member(*listing, kind.field);
            if (waiting && !waiting->isCancelled())
                waiting->arrive();
            else if (isNews)
                emit changedLate();
        };
        m_view.host().send(command, woken.isEmpty() ? static_cast<QObject *>(this) : collector, onListed);
    }
    collector->arrive();
}

QList<MergedLists::Item> MergedLists::itemsOf(const ListKind &kind) const
{
    QList<Item> items;
    QList<ItemRef> origins;
    QSet<QString> taken;
    const QList<const ServerStatus *> sources = sourcesOf(kind);
    // A server that is switched off keeps its URIs, or they would lead to another's content.
    for (const QString &server : m_view.host().config().serverNames) {
        const auto last = m_last.find({kind.method, server});
        if (last == m_last.end())
            continue;
        const bool isOffered = sources.contains(m_view.host().server(server));
        for (const Json &json : last->second) {
            const QString key = textOf(member(json, kind.key));
            const bool needsAlias =
                taken.contains(key) || (key.startsWith(aliasScheme) && !m_view.options().usesOwnNames);
            if (isOffered)
                items.append({origins.emplaceBack(ItemRef{server, key}),
                              needsAlias ? aliasScheme + QUrl::toPercentEncoding(server) + u'/' + key : key, &json});
            taken.insert(key);
        }
    }
    if (kind.key == "name" && !m_view.options().usesOwnNames) {
        const QStringList names = namesForAgents(origins, m_view.host().config().serverNames);
        for (qsizetype i = 0; i < items.size(); ++i)
            items[i].shown = names[i];
    }
    return items;
}

void MergedLists::list(const ListKind &kind, const ClientContext &client, QObject *context,
                       std::function<void(Json)> done)
{
    const QStringList woken = m_view.options().usesOwnNames ? m_view.options().servers : QStringList();
    refresh(kind, woken, client, context, [this, kind, done = std::move(done)] {
        Json merged = Json::array();
        for (const Item &item : itemsOf(kind))
            merged.emplace_back(*item.json)[kind.key] = item.shown;
        done(std::move(merged));
    });
}

std::optional<ItemRef> MergedLists::lookUp(const ListKind &kind, const QString &shown) const
{
    const QList<Item> items = itemsOf(kind);
    const auto found = std::ranges::find(items, shown, &Item::shown);
    return found == items.end() ? std::nullopt : std::optional(found->origin);
}

void MergedLists::findPrompt(const QString &name, const ClientContext &client, QObject *context, Found done)
{
    const std::optional<ItemRef> guess = m_view.guessOrigin(name);
    if (const std::optional<ItemRef> known =
            m_view.options().usesOwnNames ? guess : lookUp(ListKind::prompts(), name)) {
        done(known);
        return;
    }
    refresh(ListKind::prompts(), guess ? QStringList{guess->server} : QStringList(), client, context,
            [this, name, guess, done = std::move(done)] {
                const std::optional<ItemRef> listed = lookUp(ListKind::prompts(), name);
                done(listed ? listed : guess);
            });
}

/// A URI that is not listed belongs to the server whose resources or templates start most like it, scheme and all.
std::optional<ItemRef> MergedLists::likeliestOwnerOf(const QString &uri) const
{
    std::optional<ItemRef> owner;
    qsizetype maximum = uri.indexOf(u':');
    for (const Item &item : itemsOf(ListKind::resources()) + itemsOf(ListKind::templates())) {
        if (item.shown == uri)
            return item.origin;
        if (const qsizetype common = std::ranges::mismatch(uri, item.shown).in1 - uri.begin(); common > maximum) {
            maximum = common;
            owner = {item.origin.server, uri};
        }
    }
    return owner;
}

std::optional<ItemRef> MergedLists::firstListerOf(const QString &uri) const
{
    const auto isIt = [&](const Json &resource) { return textOf(member(resource, "uri")) == uri; };
    for (const QString &server : m_view.host().config().serverNames) {
        const auto last = m_last.find({ListKind::resources().method, server});
        if (last != m_last.end() && std::ranges::any_of(last->second, isIt))
            return ItemRef{server, uri};
    }
    return std::nullopt;
}

void MergedLists::searchFor(const QString &uri, const QStringList &woken, const ClientContext &client, QObject *context,
                            Found done)
{
    refresh(ListKind::resources(), woken, client, context, [=, this, done = std::move(done)] {
        refresh(ListKind::templates(), woken, client, context, [this, uri, done] { done(likeliestOwnerOf(uri)); });
    });
}

void MergedLists::findResource(const QString &uri, const ClientContext &client, QObject *context, Found done)
{
    const QList<const ServerStatus *> sources = sourcesOf(ListKind::resources());
    const QString aliased = QUrl::fromPercentEncoding(uri.section(u'/', 0, 0).mid(aliasScheme.size()).toUtf8());
    if (m_view.options().usesOwnNames) {
        done(m_view.guessOrigin(uri));
    } else if (uri.startsWith(aliasScheme) && m_view.covers(aliased)) {
        done(ItemRef{aliased, uri.section(u'/', 1)});
    } else if (const std::optional<ItemRef> listed = firstListerOf(uri)) {
        done(listed);
    } else if (sources.size() == 1) {
        done(ItemRef{sources.first()->name, uri});
    } else {
        QStringList unseen;
        for (const ServerStatus *server : sources) {
            if (server->state == ServerState::Standby && !m_last.contains({ListKind::resources().method, server->name}))
                unseen.append(server->name);
        }
        searchFor(uri, {}, client, context, [=, this, done = std::move(done)](const std::optional<ItemRef> &owner) {
            if (unseen.isEmpty() || firstListerOf(uri))
                done(owner);
            else
                searchFor(uri, unseen, client, context, done);
        });
    }
}

} // namespace patchbay
