#pragma once

#include "core/base/json.h"
#include "core/catalog/catalogentry.h"
#include "core/config/yaml/yamlvalue.h"

/// The MCP Registry's description of a server. Each function takes a bare server.json, or the `{server, _meta}` that a
/// registry wraps it in. All of its text is a stranger's.
namespace patchbay {

bool isServerJson(const Json &document);

/// Takes the first of these that can be added: Streamable HTTP, npm, PyPI, a Docker image, SSE. If none can, the entry
/// has a refusal.
CatalogEntry readServerJson(const Json &document);

/// For the user, before such an entry is added.
Message unreviewedNote(const CatalogEntry &entry);

struct ServerJsonEntry
{
    QString name;
    YamlValue config; ///< With `<NAME>` for each input that needs a value.
    QList<Message> notes;
};

/// For an import. The error is the refusal.
Result<ServerJsonEntry> configEntryOfServerJson(const Json &document);

} // namespace patchbay
