#pragma once

#include "core/base/result.h"
#include "core/catalog/catalogentry.h"

namespace patchbay {

/// Reads the format of resources/catalog/servers.yaml. An error names the entry.
Result<QList<CatalogEntry>> readCatalog(const QByteArray &yaml);

/// The catalog that is compiled in. It is read on first use, and never changes, so any thread may use these three.
const QList<CatalogEntry> &builtInCatalog();
/// By its id or title, in any case. Null if there is none.
const CatalogEntry *builtInEntry(const QString &word);
/// In English or Chinese, the best match first. A blank query gives all.
QList<CatalogEntry> searchCatalog(const QString &query);

} // namespace patchbay
