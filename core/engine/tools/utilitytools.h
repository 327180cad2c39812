#pragma once

#include "core/api/values/tool.h"
#include "core/base/json.h"

#include <nlohmann/json.hpp>

/// The four tools through which an agent reaches a server's resources and prompts. Their texts are for a model, and
/// are not translated.
namespace patchbay {

struct UtilityTool
{
    UtilityKind kind;
    Json definition;
};

std::vector<UtilityTool> utilityTools(const QString &server);

/// A tool result that holds `value` as structured content, and as text.
Json structuredToolResult(Json value);
/// A tool result that holds the contents of a `resources/read` result.
Json resourceToolResult(Json read);

} // namespace patchbay
