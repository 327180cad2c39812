#pragma once

#include "core/api/questions.h"
#include "core/base/json.h"

#include <functional>

namespace patchbay {

/// Puts a server's form to whoever made a call. `done` is called at most once, and may come from within the call.
using Elicitor = std::function<void(const InputQuestion &question, std::function<void(const InputAnswer &)> done)>;

/// What the parameters of `elicitation/create` ask. Nothing for a mode other than `form`, which is not on offer.
std::optional<InputQuestion> readElicitation(const Json &params);

/// Its result. An accepted form has the schema's defaults for the fields that it lacks, and no field beyond the schema.
Json elicitationResult(const InputQuestion &question, const InputAnswer &answer);

} // namespace patchbay
