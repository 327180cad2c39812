#include "core/gateway/session/searchmode.h"

#include "core/base/workerpool.h"

namespace patchbay {

namespace {

QString realToolOf(const IncomingRequest &incoming)
{
    return incoming.params["arguments"]["name"].toString().trimmed();
}

} // namespace

SearchMode::SearchMode(SessionView &view, Forward forward)
    : m_view(view)
    , m_forward(std::move(forward))
{
    // After a pause, since changes come in bursts.
    connect(&view, &SessionView::listChanged, this, [this](const std::string &list) {
        if (list == "tools" && m_isInUse)
            m_nextBuild = m_view.clock().after(std::chrono::milliseconds(200), [this] { prepare(); });
    });
}

void SearchMode::prepare()
{
    m_isInUse = true;
    const auto build = [latest = std::weak_ptr(m_view.tools())] {
        if (const std::shared_ptr<const ToolView> tools = latest.lock())
            tools->index();
        return Done{};
    };
    searchInPool(this, build, [](Done) {});
}

void SearchMode::call(const IncomingPtr &incoming)
{
    const QString tool = incoming->subject.toString();
    if (tool == searchtools::call || tool == searchtools::callRead) {
        if (m_view.tools()->find(realToolOf(*incoming)))
            callRealTool(incoming);
        else
            m_view.whenReady([this, incoming] { callRealTool(incoming); });
        return;
    }
    m_view.whenReady([this, incoming, resultOf = tool == searchtools::search ? searchResult : describeResult] {
        searchInPool(
            this,
            [resultOf, tools = m_view.tools(), arguments = incoming->params["arguments"]] {
                return resultOf(*tools, arguments);
            },
            [incoming](const ToolText &result) { incoming->succeedWithText(result.text, result.isError); });
    });
}

void SearchMode::callRealTool(const IncomingPtr &incoming)
{
    const QString name = realToolOf(*incoming);
    const std::shared_ptr<const ToolView> tools = m_view.tools();
    const ToolView::Entry *entry = tools->find(name);
    if (name.isEmpty())
        incoming->succeedWithText("\"name\" must be the name of a tool. Find one with search_tools.", true);
    else if (!entry || !entry->isCallable())
        searchInPool(
            this, [tools, name] { return unknownToolText(*tools, name); },
            std::bind_front(&SearchMode::callUnlisted, this, incoming, name));
    else if (incoming->subject.toString() == searchtools::callRead && !entry->isReadOnly)
        incoming->succeedWithText(name + " is not marked read-only. Use call_tool.", true);
    else
        forward(incoming, entry->origin, entry, {});
}

/// The engine gets it all the same if the tool is hidden, so that the refusal is in the history, and if the server has
/// yet to list.
void SearchMode::callUnlisted(const IncomingPtr &incoming, const QString &name, const QString &unknownText)
{
    const ToolView::Entry *entry = m_view.tools()->find(name);
    const std::optional<ItemRef> origin = entry ? entry->origin : m_view.guessTool(name);
    const ServerListing *server = origin ? m_view.listingOf(origin->server) : nullptr;
    if (server && m_view.backend().checksTools() && (entry ? entry->isForModel : !server->tools.isKnown()))
        forward(incoming, *origin, nullptr, unknownText);
    else
        incoming->succeedWithText(unknownText, true);
}

void SearchMode::forward(const IncomingPtr &incoming, const ItemRef &origin, const ToolView::Entry *entry,
                         const QString &ifUnavailable)
{
    const Result<RawJson, QString> arguments = argumentsFor(entry, incoming->params["arguments"]["arguments"]);
    if (!arguments) {
        incoming->succeedWithText(entry ? arguments.error() : ifUnavailable, true);
        return;
    }
    incoming->indirect = {.needsReadOnlyTool = incoming->subject.toString() == searchtools::callRead,
                          .ifUnavailable = ifUnavailable};
    incoming->params.set("arguments", *arguments);
    incoming->client.mirroredArguments.reset(); // The agent's headers are those of the search tool.
    m_forward(incoming, origin);
}

} // namespace patchbay
