#pragma once

#include "core/base/bytes/rawjson.h"
#include "core/gateway/views/exposednames.h"

#include <functional>

/// The URIs and task ids that pass between servers and an agent.
namespace patchbay {

/// Names its server, for a URI or an id that would be ambiguous: `patchbay:<server>/<name>`. A page of MCP Apps must
/// keep its scheme, so it becomes `ui://patchbay/<server>/<rest>`.
QString aliasOf(const ItemRef &item);
/// Nothing if it is no alias.
std::optional<ItemRef> readAlias(const QString &alias);
/// The arguments of a call, with this server's aliases turned back into its own URIs.
RawJson withoutAliases(const RawJson &arguments, const QString &server);

using NameMap = std::function<QString(const QString &)>;

/// Passes each URI that a result or a tool's definition hands out through `map`: links, embedded resources, the
/// contents that were read, and pages. Only what differs is rewritten.
void mapUris(RawObject &result, const NameMap &map);
/// The same for the id of a task, in a result, or in the parameters of any message.
void mapTaskIds(RawObject &message, const NameMap &map);

/// Whether adaptContent() can change anything for an agent of this revision.
bool lacksContentTypes(const QString &revision);
/// Puts text in place of the content that the revision does not have: links before 2025-06-18, and audio before
/// 2025-03-26.
void adaptContent(RawObject &result, const QString &revision);

} // namespace patchbay
