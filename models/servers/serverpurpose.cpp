#include "models/servers/serverpurpose.h"

#include "core/catalog/addedservers.h"
#include "core/catalog/builtincatalog.h"

namespace patchbay {

QString purposeOf(const ServerStatus &status)
{
    AddedServers added;
    added.add(status.name, status.target);
    const QList<CatalogEntry> &catalog = builtInCatalog();
    const auto entry = std::ranges::find_if(catalog, [&](const auto &each) { return !added.nameOf(each).isEmpty(); });
    return entry == catalog.end() ? status.identity.description : entry->description.toString();
}

} // namespace patchbay
