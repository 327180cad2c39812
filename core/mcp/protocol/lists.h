#pragma once

#include "core/base/bytes/rawjson.h"

#include <QList>
#include <QString>

#include <array>
#include <map>
#include <optional>

namespace patchbay {

/// One of MCP's paged lists.
struct ListKind
{
    std::string method;
    std::string field; ///< Of the result, holding the items.
    std::string key;   ///< Of an item, identifying it.

    static ListKind tools() { return {"tools/list", "tools", "name"}; }
    static ListKind resources() { return {"resources/list", "resources", "uri"}; }
    static ListKind templates() { return {"resources/templates/list", "resourceTemplates", "uriTemplate"}; }
    static ListKind prompts() { return {"prompts/list", "prompts", "name"}; }
    static std::array<ListKind, 3> others() { return {resources(), templates(), prompts()}; }

    /// Any but that of tools.
    static std::optional<ListKind> byMethod(const std::string &method)
    {
        for (ListKind &kind : others()) {
            if (kind.method == method)
                return std::move(kind);
        }
        return std::nullopt;
    }

    /// The capability of a server that has this list.
    QString capability() const { return QString::fromStdString(method.substr(0, method.find('/'))); }

    auto operator<=>(const ListKind &) const = default;
};

/// A resource, a template or a prompt.
struct ListItem
{
    QString key;
    QByteArray json;

    bool operator==(const ListItem &) const = default;
};

inline RawJson arrayOf(const QList<ListItem> &items)
{
    QList<RawJson> values;
    for (const ListItem &item : items)
        values.append(RawJson::read(item.json));
    return RawJson::array(values);
}

/// A server's lists other than its tools. One that is not known is absent.
using ItemLists = std::map<ListKind, QList<ListItem>>;

} // namespace patchbay
