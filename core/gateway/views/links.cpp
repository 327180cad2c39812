#include "core/gateway/views/links.h"

#include "core/mcp/protocol/extensions.h"

#include <QUrl>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

const QString aliasScheme = QStringLiteral("patchbay:");
const QString pageScheme = QStringLiteral("ui://");
const QString pageAliasStart = QStringLiteral("ui://patchbay/");

using ObjectEdit = std::function<void(RawObject &)>;

/// Edits the object that is this member, or each object if it is a list.
void editIn(RawObject &holder, std::string_view key, const ObjectEdit &edit)
{
    const RawJson value = holder[key];
    QList<RawJson> objects = value.isObject() ? QList{value} : value.items();
    bool hasChanged = false;
    for (RawJson &json : objects) {
        RawObject object(json);
        edit(object);
        if (json.isObject() && object.toRaw().text().data() != json.text().data()) {
            json = object.toRaw();
            hasChanged = true;
        }
    }
    if (hasChanged)
        holder.set(key, value.isObject() ? objects.first() : RawJson::array(objects));
}

void mapText(RawObject &holder, std::string_view key, const NameMap &map)
{
    const QString text = holder[key].toString();
    if (const QString mapped = text.isEmpty() ? text : map(text); mapped != text)
        holder.set(key, RawJson::string(mapped));
}

/// Those of a tool's result, of a prompt's messages, and of the result inside a task.
void editContent(RawObject &result, const ObjectEdit &edit)
{
    editIn(result, "content", edit);
    editIn(result, "messages", [&](RawObject &message) { editIn(message, "content", edit); });
    if (result.contains("taskId"))
        editIn(result, "result", [&](RawObject &inner) { editIn(inner, "content", edit); });
}

} // namespace

QString aliasOf(const ItemRef &item)
{
    const QString server = QString::fromLatin1(QUrl::toPercentEncoding(item.server)) + u'/';
    return item.name.startsWith(pageScheme) ? pageAliasStart + server + item.name.sliced(pageScheme.size())
                                            : aliasScheme + server + item.name;
}

std::optional<ItemRef> readAlias(const QString &alias)
{
    const bool isPage = alias.startsWith(pageAliasStart);
    if (!isPage && !alias.startsWith(aliasScheme))
        return std::nullopt;
    const QString rest = alias.sliced((isPage ? pageAliasStart : aliasScheme).size());
    return ItemRef{QUrl::fromPercentEncoding(rest.section(u'/', 0, 0).toUtf8()),
                   (isPage ? pageScheme : QString()) + rest.section(u'/', 1)};
}

RawJson withoutAliases(const RawJson &arguments, const QString &server)
{
    if (!arguments.mentions("patchbay"))
        return arguments;
    const auto restore = [&](const auto &self, const RawJson &value) -> RawJson {
        if (const std::optional<ItemRef> origin = readAlias(value.toString()); origin && origin->server == server)
            return RawJson::string(origin->name);
        if (!value.mentions("\"patchbay:") && !value.mentions("\"ui://patchbay/"))
            return value;
        QList<RawJson> items = value.items();
        for (RawJson &item : items)
            item = self(self, item);
        const RawObject members(value);
        RawObject restored;
        for (const auto &[key, member] : members.members())
            restored.append({key, self(self, member)});
        return value.isArray() ? RawJson::array(items) : value.isObject() ? restored.toRaw() : value;
    };
    return restore(restore, arguments);
}

void mapUris(RawObject &result, const NameMap &map)
{
    const auto mapUri = [&](RawObject &holder) { mapText(holder, "uri", map); };
    editContent(result, [&](RawObject &block) {
        if (block["type"].is("resource_link"))
            mapUri(block);
        editIn(block, "resource", mapUri);
    });
    editIn(result, "contents", mapUri);
    editIn(result, "_meta", [&](RawObject &meta) {
        mapText(meta, "ui/resourceUri", map);
        editIn(meta, "ui", [&](RawObject &ui) { mapText(ui, "resourceUri", map); });
    });
}

void mapTaskIds(RawObject &message, const NameMap &map)
{
    const auto mapId = [&](RawObject &holder) { mapText(holder, "taskId", map); };
    mapId(message);
    editIn(message, "task", mapId);
    editIn(message, "_meta", [&](RawObject &meta) { editIn(meta, mcp::relatedTaskKey, mapId); });
}

bool lacksContentTypes(const QString &revision)
{
    return revision < u"2025-06-18";
}

void adaptContent(RawObject &result, const QString &revision)
{
    editContent(result, [&](RawObject &block) {
        QStringList words;
        if (block["type"].is("resource_link"))
            words = {"Resource link:", block["name"].toString(), block["uri"].toString(),
                     block["description"].toString()};
        else if (block["type"].is("audio") && revision < u"2025-03-26")
            words = {"Audio, which this client's revision of MCP cannot carry:", block["mimeType"].toString()};
        words.removeAll(QString());
        if (!words.isEmpty())
            block = RawObject::of({{"type", "text"}, {"text", words.join(u' ')}});
    });
}

} // namespace patchbay
