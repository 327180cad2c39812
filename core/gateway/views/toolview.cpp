#include "core/gateway/views/toolview.h"

#include "core/gateway/views/links.h"

namespace patchbay {

ToolView::ToolView(const QList<ServerListing> &listings, const std::function<bool(const QString &)> &covered,
                   bool usesOwnNames)
{
    QStringList servers;
    QList<ItemRef> origins;
    for (const ServerListing &listing : listings) {
        servers.append(listing.name);
        for (const Tool &tool : listing.tools.tools)
            origins.append({listing.name, tool.name});
    }
    const QStringList names = usesOwnNames ? QStringList() : namesForAgents(origins, servers);

    qsizetype position = 0;
    for (const ServerListing &listing : listings) {
        const bool isCovered = covered(listing.name);
        QHash<QString, QByteArray> definitions;
        for (const ToolDefinition &tool : isCovered &&listing.isOn ? listing.exposed : QList<ToolDefinition>())
            definitions.insert(tool.name, tool.json);
        for (const Tool &tool : listing.tools.tools) {
            const QString name = names.value(position++, tool.name);
            if (!isCovered)
                continue;
            m_indexOfName.insert(name, m_entries.size());
            m_entries.append({name,
                              {listing.name, tool.name},
                              definitions.value(tool.name),
                              tool.page,
                              tool.isForModel,
                              tool.isForPages});
        }
    }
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
