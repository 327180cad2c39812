#include "core/gateway/views/itemrouter.h"

#include "core/base/limits.h"
#include "core/gateway/views/links.h"

#include <algorithm>

namespace patchbay {

namespace {

QString fixedStartOf(const QString &uriTemplate)
{
    return uriTemplate.section(u'{', 0, 0);
}

QList<ListItem> knownItems(const ServerListing &listing, const ListKind &kind)
{
    const auto items = listing.lists.find(kind);
    return items == listing.lists.end() ? QList<ListItem>() : items->second;
}

} // namespace

ItemRouter::ItemRouter(SessionView &view)
    : m_view(view)
{
    connect(&view, &SessionView::resourcesMoved, this, [this] { m_hasNewLists = true; });
}

/// A server that is switched off keeps its URIs, or they would lead to another's content.
void ItemRouter::absorbLists()
{
    const QList<ServerListing> listings = m_view.listings();
    if (!std::exchange(m_hasNewLists, false))
        return;
    const auto claim = [](QHash<QString, QString> &owners, const QString &key, const QString &server) {
        if (owners.size() < 2 * limits::listItems && !owners.contains(key))
            owners.insert(key, server);
    };
    for (QHash<QString, QString> *owners : {&m_owners, &m_templateOwners})
        owners->removeIf(
            [this](const QHash<QString, QString>::iterator &each) { return !m_view.listingOf(each.value()); });
    for (const ServerListing &listing : listings) {
        if (!m_view.covers(listing.name))
            continue;
        for (const ListItem &item : knownItems(listing, ListKind::resources()))
            claim(m_owners, item.key, listing.name);
        for (const ListItem &item : knownItems(listing, ListKind::templates()))
            claim(m_templateOwners, fixedStartOf(item.key), listing.name);
    }
}

QString ItemRouter::ownerOf(const QString &uri)
{
    absorbLists();
    QString owner = m_owners.value(uri);
    qsizetype longest = owner.isEmpty() ? uri.indexOf(u':') : uri.size();
    for (const auto &[start, server] : std::as_const(m_templateOwners).asKeyValueRange()) {
        if (start.size() > longest && uri.startsWith(start)) {
            longest = start.size();
            owner = server;
        }
    }
    return owner;
}

QList<ItemRouter::Item> ItemRouter::itemsOf(const ListKind &kind)
{
    absorbLists();
    QList<Item> items;
    QList<ItemRef> origins;
    for (const QString &server : m_view.sourcesOf(kind)) {
        for (const auto &[key, json] : knownItems(*m_view.listingOf(server), kind))
            items.append({key, origins.emplaceBack(ItemRef{server, key}), json});
    }
    if (m_view.options().usesOwnNames)
        return items;

    const bool isPrompts = kind == ListKind::prompts();
    const bool isTemplates = kind == ListKind::templates();
    const QStringList names = isPrompts ? namesForAgents(origins, m_view.backend().serverNames()) : QStringList();
    for (qsizetype i = 0; i < items.size(); ++i) {
        QString &shown = items[i].shown;
        if (isPrompts)
            shown = names[i];
        else if ((isTemplates ? m_templateOwners.value(fixedStartOf(shown)) : m_owners.value(shown))
                     != origins[i].server
                 || readAlias(shown))
            shown = aliasOf(origins[i]);
    }
    return items;
}

QString ItemRouter::handOut(const ItemRef &link)
{
    constexpr qsizetype maxLength = 4096;
    // A data: URI leads nowhere but to itself.
    if (m_view.options().usesOwnNames || link.name.startsWith("data:"))
        return link.name;
    const QString owner = ownerOf(link.name);
    const bool isClaimed = m_owners.contains(link.name);
    if (readAlias(link.name) || (!owner.isEmpty() && owner != link.server)
        || (!isClaimed && (m_claims >= limits::sessionLinks || link.name.size() > maxLength)))
        return aliasOf(link);
    if (!isClaimed) {
        ++m_claims;
        m_owners.insert(link.name, link.server);
        emit claimed(link);
    }
    return link.name;
}

void ItemRouter::findPrompt(const QString &name, const ClientContext &client, Found done)
{
    const auto lookUp = [this, name]() -> std::optional<ItemRef> {
        const QList<Item> items = itemsOf(ListKind::prompts());
        const auto found = std::ranges::find(items, name, &Item::shown);
        return found == items.end() ? std::nullopt : std::optional(found->origin);
    };
    const std::optional<ItemRef> guess = m_view.guessOrigin(name);
    if (const std::optional<ItemRef> known = m_view.options().usesOwnNames ? guess : lookUp()) {
        done(known);
        return;
    }
    m_view.whenListed({ListKind::prompts()}, guess ? QStringList{guess->server} : QStringList(), client,
                      [lookUp, guess, done = std::move(done)] {
                          const std::optional<ItemRef> listed = lookUp();
                          done(listed ? listed : guess);
                      });
}

/// A URI that nobody has belongs to the server whose resources or templates start most like it, scheme and all.
std::optional<ItemRef> ItemRouter::likeliestOwnerOf(const QString &uri)
{
    if (const QString owner = ownerOf(uri); !owner.isEmpty())
        return ItemRef{owner, uri};
    std::optional<ItemRef> owner;
    qsizetype longest = uri.indexOf(u':');
    for (const Item &item : itemsOf(ListKind::resources()) + itemsOf(ListKind::templates())) {
        if (const qsizetype common = std::ranges::mismatch(uri, item.shown).in1 - uri.begin(); common > longest) {
            longest = common;
            owner = {item.origin.server, uri};
        }
    }
    return owner;
}

void ItemRouter::findResource(const QString &uri, const ClientContext &client, Found done)
{
    const QStringList sources = m_view.sourcesOf(ListKind::resources());
    const std::optional<ItemRef> aliased = readAlias(uri);
    absorbLists();
    if (m_view.options().usesOwnNames) {
        done(m_view.guessOrigin(uri));
    } else if (aliased && m_view.covers(aliased->server)) {
        done(aliased);
    } else if (m_owners.contains(uri) || sources.size() == 1) {
        done(ItemRef{m_owners.value(uri, sources.value(0)), uri});
    } else {
        QStringList unseen = sources;
        unseen.removeIf([this](const QString &server) {
            const ServerListing *listing = m_view.listingOf(server);
            return listing->state != ServerState::Standby || listing->lists.contains(ListKind::resources());
        });
        m_view.whenListed({ListKind::resources(), ListKind::templates()}, unseen, client,
                          [this, uri, done = std::move(done)] { done(likeliestOwnerOf(uri)); });
    }
}

} // namespace patchbay
