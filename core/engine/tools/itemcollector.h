#pragma once

#include "core/mcp/client/listpager.h"
#include "core/mcp/protocol/definitions.h"

namespace patchbay {

/// Keeps the resources, templates or prompts that a ListPager reads, as agents can take them.
struct ItemCollector
{
    QList<ListItem> items;
    QString firstRepaired; ///< The key of an item, and the fields that were taken out of it.
    QStringList repairedFields;

    static ListPager::Reader readerFor(const std::shared_ptr<ItemCollector> &collector, const ListKind &kind)
    {
        return [collector, kind](const QString &key, RawObject item) {
            if (const QStringList fields = repairItem(item, kind);
                !fields.isEmpty() && collector->firstRepaired.isEmpty()) {
                collector->firstRepaired = key;
                collector->repairedFields = fields;
            }
            return collector->items.emplaceBack(ListItem{key, item.toRaw().toByteArray()}).json.size();
        };
    }
};

} // namespace patchbay
