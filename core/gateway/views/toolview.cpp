#include "core/gateway/views/toolview.h"

#include "core/base/text.h"
#include "core/gateway/views/links.h"
#include "core/gateway/views/overrides.h"
#include "core/search/tokens.h"

namespace patchbay {

namespace {

/// An override's name gives way to a tool that the server has since added under it.
QString shortNameOf(const Tool &tool, const ServerListing &listing, const AgentScope &scope)
{
    const ToolOverride *override = scope.overrideOf(listing.name, tool.name);
    const bool renames = override && !override->name.isEmpty()
                         && std::ranges::count(listing.tools.tools, override->name, &Tool::name) == 0;
    return renames ? override->name : tool.name;
}

/// `definition` is empty if the config does not expose the tool.
ToolView::Entry entryFor(const QString &name, const QString &server, const Tool &tool, const QByteArray &definition,
                         const AgentScope &scope)
{
    const bool isReadOnly = tool.effect == ToolEffect::ReadOnly;
    const Permission permission = scope.permissionOf(server, tool.name, isReadOnly);
    ToolView::Entry entry{.name = name,
                          .origin = {server, tool.name},
                          .definition = permission == Permission::Block ? QByteArray() : definition,
                          .summary = tool.summary,
                          .tokens = tool.tokenCount() + renamingTokens(tool.registeredName, name),
                          .isReadOnly = isReadOnly,
                          .asks = permission == Permission::Ask,
                          .page = tool.page,
                          .isForModel = tool.isForModel,
                          .isForPages = tool.isForPages};
    if (const ToolOverride *override = scope.overrideOf(server, tool.name); override && !entry.definition.isEmpty()) {
        entry.definition = withOverride(entry.definition, *override);
        entry.tokens = toolTokens(RawObject(RawJson::read(entry.definition))) + renamingTokens(tool.name, name);
        if (!override->description.isEmpty())
            entry.summary = excerpt(override->description, 160);
    }
    return entry;
}

} // namespace

ToolView::ToolView(const QList<ServerListing> &listings, const std::function<bool(const QString &)> &covered,
                   const AgentScope &scope, bool usesOwnNames)
{
    QStringList servers;
    QList<ItemRef> shortNames;
    for (const ServerListing &listing : listings) {
        servers.append(listing.name);
        for (const Tool &tool : listing.tools.tools)
            shortNames.append({listing.name, shortNameOf(tool, listing, scope)});
    }
    const QStringList names = usesOwnNames ? QStringList() : namesForAgents(shortNames, servers);

    qsizetype position = 0;
    for (const ServerListing &listing : listings) {
        if (!covered(listing.name)) {
            position += listing.tools.tools.size();
            continue;
        }
        QHash<QString, QByteArray> definitions;
        for (const ToolDefinition &tool : listing.isOn ? listing.exposed : QList<ToolDefinition>())
            definitions.insert(tool.name, tool.json);
        for (const Tool &tool : listing.tools.tools) {
            const QString &shortName = shortNames.at(position).name;
            Entry &entry = m_entries.emplaceBack(
                entryFor(names.value(position++, shortName), listing.name, tool, definitions.value(tool.name), scope));
            entry.shortName = shortName;
            m_indexOfName.insert(entry.name, m_entries.size() - 1);
        }
    }
    for (const Entry &entry : std::as_const(m_entries)) {
        if (entry.isCallable()) {
            m_callable.append(&entry);
            m_tokens += entry.tokens;
        }
    }
}

const SearchIndex &ToolView::index() const
{
    std::call_once(m_indexed, [this] {
        QList<SearchDocument> documents;
        for (const Entry *entry : m_callable)
            documents.append({entry->origin.server, entry->shortName, entry->name, entry->definition});
        m_index.emplace(documents);
    });
    return *m_index;
}

QList<ToolView::Hit> ToolView::search(const QString &query, qsizetype limit, const QString &server) const
{
    SearchIndex::Filter isOfServer;
    if (!server.isEmpty())
        isOfServer = [&](qsizetype document) { return m_callable[document]->origin.server == server; };
    QList<Hit> hits;
    for (const SearchHit &hit : index().search(query, limit, isOfServer))
        hits.append({m_callable[hit.document], hit.matchesAllWords});
    return hits;
}

const ToolView::Entry *ToolView::find(const QString &name) const
{
    const qsizetype index = m_indexOfName.value(name, -1);
    return index < 0 ? nullptr : &m_entries[index];
}

QByteArray ToolView::definitionOf(const Entry &entry, const QString &page, bool isStateless)
{
    // Nearly every definition starts with its name, which can then be replaced without reading the rest.
    const QByteArray start = "{\"name\":" + RawJson::string(entry.origin.name).toByteArray();
    const bool mayLoseOutputSchema =
        !isStateless
        && std::string_view(entry.definition.begin(), entry.definition.end()).find("\"outputSchema\"")
               != std::string_view::npos;
    if (entry.definition.startsWith(start) && !mayLoseOutputSchema && page == entry.page)
        return QByteArray("{\"name\":")
            .append(RawJson::string(entry.name).text())
            .append(QByteArrayView(entry.definition).sliced(start.size()));

    RawObject definition(RawJson::read(entry.definition));
    definition.set("name", RawJson::string(entry.name));
    if (mayLoseOutputSchema && !definition["outputSchema"]["type"].is("object"))
        definition.remove("outputSchema");
    mapUris(definition, [&](const QString &) { return page; });
    return definition.toRaw().toByteArray();
}

} // namespace patchbay
