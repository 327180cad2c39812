#include "core/gateway/session/listresults.h"

#include "core/base/limits.h"
#include "core/base/workerpool.h"
#include "core/gateway/views/searchtools.h"

namespace patchbay {

namespace {

qsizetype firstItemOf(const IncomingRequest &incoming)
{
    return incoming.params["cursor"].toString().toLongLong();
}

/// Some agents read only the first page, and others refuse a message past 10 MB. So pages are as large as those allow.
/// `itemAt` may run on any thread, and `bytes` is about the size of all that it gives.
void answerWithPage(const IncomingPtr &incoming, QObject *context, const std::string &field, qsizetype count,
                    qsizetype bytes, std::function<QByteArray(qsizetype)> itemAt)
{
    const auto write = [=, itemAt = std::move(itemAt), first = firstItemOf(*incoming), client = incoming->client] {
        constexpr qsizetype pageBytes = 8 * limits::mebibyte;
        QByteArray page = "{\"" + QByteArray::fromStdString(field) + "\":[";
        page.reserve(std::min(bytes + 64 * count, pageBytes) + limits::kibibyte);
        qsizetype next = first;
        for (; next < count; ++next) {
            const QByteArray item = itemAt(next);
            if (next > first && page.size() + item.size() >= pageBytes)
                break;
            page.append(next > first ? "," : "").append(item);
        }
        const Json rest =
            withCacheHints(next < count ? Json{{"nextCursor", std::to_string(next)}} : Json::object(), client);
        page.append(rest.empty() ? "]" : "],").append(dumpJson(rest).sliced(1));
        return page;
    };
    computeBySize(bytes, context, write, [incoming](const QByteArray &page) { incoming->succeedWith(page); });
}

} // namespace

Json withCacheHints(Json result, const ClientContext &client)
{
    if (client.isStateless)
        result.update({{"resultType", "complete"}, {"ttlMs", 0}, {"cacheScope", "private"}});
    return result;
}

bool checkCursor(IncomingRequest &incoming)
{
    if (!incoming.params["cursor"].isNull() && firstItemOf(incoming) <= 0)
        incoming.fail(rpc::invalidParams, "That is no cursor of this endpoint");
    return !incoming.isOver();
}

qsizetype answerWithTools(const IncomingPtr &incoming, SessionView &view, ItemRouter &router, bool hasApps)
{
    const std::shared_ptr<const ToolView> tools = view.tools();
    QList<std::pair<const ToolView::Entry *, QString>> listed; // With the URIs of their pages.
    qsizetype bytes = 0;
    for (const ToolView::Entry &entry : tools->entries()) {
        if (entry.definition.isEmpty() || !(entry.isForModel || hasApps))
            continue;
        listed.append({&entry, entry.page.isEmpty() ? QString() : router.handOut({entry.origin.server, entry.page})});
        bytes += entry.definition.size();
    }
    answerWithPage(incoming, &router, "tools", listed.size(), bytes,
                   [tools, listed, isStateless = incoming->client.isStateless](qsizetype index) {
                       return ToolView::definitionOf(*listed[index].first, listed[index].second, isStateless);
                   });
    return listed.size();
}

qsizetype answerWithSearchTools(const IncomingPtr &incoming, SessionView &view)
{
    const Json tools = searchToolDefinitions(*view.tools());
    incoming->succeed(withCacheHints({{"tools", tools}}, incoming->client));
    return std::ssize(tools);
}

void answerWithItems(const IncomingPtr &incoming, const ListKind &kind, ItemRouter &router)
{
    const QList<ItemRouter::Item> items = router.itemsOf(kind);
    qsizetype bytes = 0;
    for (const ItemRouter::Item &item : items)
        bytes += item.json.size();
    answerWithPage(incoming, &router, kind.field, items.size(), bytes, [items, key = kind.key](qsizetype index) {
        const ItemRouter::Item &item = items[index];
        if (item.shown == item.origin.name)
            return item.json;
        RawObject renamed(RawJson::read(item.json));
        renamed.set(key, RawJson::string(item.shown));
        return renamed.toRaw().toByteArray();
    });
}

} // namespace patchbay
