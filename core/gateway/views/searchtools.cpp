#include "core/gateway/views/searchtools.h"

#include "core/base/text.h"
#include "core/config/filter/toolnames.h"
#include "core/mcp/protocol/lookalikekeys.h"
#include "core/search/sentence.h"
#include "core/search/signature.h"
#include "core/search/tokens.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

using ServerCounts = QList<std::pair<QString, qsizetype>>;

constexpr qsizetype defaultHits = 5;
constexpr qsizetype defaultRows = 50; ///< Where a model browses instead of searching.
constexpr qsizetype maxRows = 100;
constexpr qsizetype maxDescribed = 20;

ServerCounts serversOf(const ToolView &view)
{
    ServerCounts servers;
    for (const ToolView::Entry *entry : view.callable()) {
        if (servers.isEmpty() || servers.last().first != entry->origin.server)
            servers.append({entry->origin.server, 0});
        ++servers.last().second;
    }
    return servers;
}

QString serverNamesText(const ServerCounts &servers)
{
    constexpr qsizetype maxTokens = 150;
    QStringList names;
    qsizetype tokens = 0;
    for (const auto &[server, count] : servers) {
        const QString name = visibleLine(server);
        tokens += estimateTokens((", " + name).toUtf8());
        if (tokens > maxTokens)
            return names.join(", ") + QString(" and %1 more").arg(servers.size() - names.size());
        names.append(name);
    }
    return names.isEmpty() ? "none yet" : names.join(", ");
}

Json searchTool(const QString &name, const QString &description, Json properties, const char *required, bool isReadOnly)
{
    Json schema{{"type", "object"}, {"properties", std::move(properties)}};
    if (required)
        schema["required"] = Json::array({required});
    Json tool{{"name", name}, {"description", description}, {"inputSchema", std::move(schema)}};
    if (isReadOnly)
        tool["annotations"] = {{"readOnlyHint", true}};
    return tool;
}

/// Models also send a number as a string.
qsizetype countIn(const RawJson &value, qsizetype fallback, qsizetype lowest, qsizetype highest)
{
    bool isNumber = value.isNumber();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    return isNumber && number >= double(lowest) ? qsizetype(std::min(number, double(highest))) : fallback;
}

/// `rows` may end anywhere after the first row of the next page.
ToolText pageOf(qsizetype rows, qsizetype offset, qsizetype limit, const std::function<QString(qsizetype)> &rowAt)
{
    QStringList lines;
    for (qsizetype row = offset; row < std::min(rows, offset + limit); ++row)
        lines.append(rowAt(row));
    if (rows > offset + limit)
        lines.append(QString("More: offset %1").arg(offset + limit));
    return {lines.isEmpty() ? "There are no more." : lines.join(u'\n')};
}

/// What a model needs to call it.
QString descriptionOf(const ToolView::Entry &entry)
{
    const RawObject definition(RawJson::read(entry.definition));
    RawObject described;
    described.set("name", RawJson::string(entry.name));
    for (const char *key : {"description", "inputSchema", "annotations"})
        described.set(key, definition[key]);
    return QString::fromUtf8(described.toRaw().text());
}

/// Models also send an object or a list as JSON in a string.
RawJson unwrapped(const RawJson &value)
{
    const Result<RawJson> inner = value.isString() ? RawJson::scan(value.toString().toUtf8()) : value;
    return inner ? *inner : value;
}

} // namespace

bool isSearchTool(const QString &name)
{
    return name == searchtools::search || name == searchtools::describe || name == searchtools::callRead
           || name == searchtools::call;
}

Json searchToolDefinitions(const ToolView &view)
{
    const bool onlyReads =
        !view.callable().isEmpty() && std::ranges::all_of(view.callable(), &ToolView::Entry::isReadOnly);
    const Json text{{"type", "string"}};
    const Json number{{"type", "integer"}};
    const Json call{{"name", text}, {"arguments", {{"type", "object"}, {"additionalProperties", true}}}};
    return Json::array(
        {searchTool(searchtools::search,
                    "Find tools by what they do, in a few words. Search before you say that something cannot be done. "
                    "With no query, lists the servers, or the tools of one. "
                        + QString(onlyReads ? "All of your tools are read-only. " : "")
                        + "Servers: " + serverNamesText(serversOf(view)) + u'.',
                    {{"query", text},
                     {"server", text},
                     {"limit", {{"type", "integer"}, {"default", defaultHits}}},
                     {"offset", number}},
                    nullptr, true),
         searchTool(searchtools::describe, "Get the full descriptions and input schemas of tools that you have found.",
                    {{"names", {{"type", "array"}, {"items", text}}}}, "names", true),
         searchTool(searchtools::callRead, "Call a tool that search_tools marks as read-only.", call, "name", true),
         searchTool(searchtools::call, "Call any tool that search_tools has found.", call, "name", false)});
}

ToolText searchResult(const ToolView &view, const RawJson &arguments)
{
    const ServerCounts servers = serversOf(view);
    const RawObject given(arguments);
    const bool hasOnlyOtherKeys =
        !given.isEmpty() && onlyMembers(given, {"query", "server", "limit", "offset"}).isEmpty();
    if (hasOnlyOtherKeys || !(given["query"].isNull() || given["query"].isString()))
        return {"Give your words as a string in \"query\".", true};
    const QString query = arguments["query"].toString().trimmed();
    const qsizetype offset = countIn(arguments["offset"], 0, 0, view.callable().size());
    const qsizetype limit = countIn(arguments["limit"], query.isEmpty() ? defaultRows : defaultHits, 1, maxRows);

    QString server = arguments["server"].toString().trimmed();
    if (!server.isEmpty() && std::ranges::count(servers, server, &ServerCounts::value_type::first) == 0) {
        // A model may have taken it from the start of a tool's name.
        const auto similar = std::ranges::find_if(servers, [&](const auto &each) {
            return cleanedName(each.first).compare(cleanedName(server), Qt::CaseInsensitive) == 0;
        });
        if (similar == servers.end())
            return {"There is no server \"" + excerpt(server, 200) + "\". Servers: " + serverNamesText(servers) + u'.',
                    true};
        server = similar->first;
    }
    if (servers.isEmpty())
        return {"No server has tools for you now."};
    if (query.isEmpty() && server.isEmpty())
        return pageOf(servers.size(), offset, limit, [&](qsizetype row) {
            const auto &[name, count] = servers[row];
            return visibleLine(name) + ": " + QString::number(count) + (count == 1 ? " tool" : " tools");
        });

    QList<const ToolView::Entry *> found;
    if (query.isEmpty())
        std::ranges::copy_if(view.callable(), std::back_inserter(found),
                             [&](const ToolView::Entry *entry) { return entry->origin.server == server; });
    else
        std::ranges::transform(view.search(query, offset + limit + 1, server), std::back_inserter(found),
                               &ToolView::Hit::entry);
    if (found.isEmpty())
        return {"No tool matches. Try other words, or list a server's tools with no query."};
    return pageOf(found.size(), offset, limit, [&](qsizetype row) {
        return hitText(found[row]->name, RawJson::read(found[row]->definition), found[row]->isReadOnly);
    });
}

ToolText describeResult(const ToolView &view, const RawJson &arguments)
{
    const RawJson given = unwrapped(arguments["names"]);
    const QList<RawJson> names = given.isString() ? QList{given} : given.items();
    if (names.isEmpty() || names.size() > maxDescribed)
        return {QString("\"names\" must be a list of 1 to %1 names of tools.").arg(maxDescribed), true};
    ToolText result{{}, true};
    QStringList lines;
    for (const RawJson &name : names) {
        const ToolView::Entry *entry = view.find(name.toString());
        const bool isKnown = entry && entry->isCallable();
        lines.append(isKnown ? descriptionOf(*entry) : unknownToolText(view, name.toString()));
        result.isError &= !isKnown;
    }
    result.text = lines.join(u'\n');
    return result;
}

QString unknownToolText(const ToolView &view, const QString &name)
{
    constexpr qsizetype suggestions = 3;
    const QString typed = name.left(200);
    QStringList all;
    std::ranges::transform(view.callable(), std::back_inserter(all), &ToolView::Entry::name);
    QStringList nearest{nearMiss(typed, all)};
    for (const ToolView::Hit &hit : view.search(typed, suggestions))
        nearest.append(hit.entry->name);
    nearest.removeAll(QString());
    nearest.removeDuplicates();
    return "There is no tool named \"" + typed + "\". "
           + (nearest.isEmpty() ? "Find one with search_tools."
                                : "The nearest are: " + nearest.mid(0, suggestions).join(", ") + u'.');
}

Result<RawJson, QString> argumentsFor(const ToolView::Entry *entry, const RawJson &given)
{
    RawJson arguments = unwrapped(given);
    if (arguments.isNull() || (arguments.isString() && arguments.toString().trimmed().isEmpty()))
        arguments = RawObject().toRaw();
    const auto withSchema = [entry](const QString &text) {
        return entry ? text + " The tool is:\n" + descriptionOf(*entry) : text;
    };
    if (!arguments.isObject())
        return withSchema("\"arguments\" must be a JSON object.");

    const RawObject members(arguments);
    QStringList missing;
    for (const RawJson &key :
         RawJson::read(entry ? entry->definition : QByteArray())["inputSchema"]["required"].items()) {
        if (key.isString() && !members.contains(key.toStdString()))
            missing.append(key.toString());
    }
    if (!missing.isEmpty())
        return withSchema("Nothing was called, since \"arguments\" lacks: " + missing.join(", ") + u'.');
    return arguments;
}

} // namespace patchbay
