#pragma once

#include "core/import/sources/source.h"

namespace patchbay {

/// Looks at the foreign entry for references that its agent passes on as text, and Patchbay would fill in.
void checkLiteralReferences(Translation &server, const Source &source);

/// Respells the references in the translated entry as `${NAME}`.
void translateReferences(Translation &server, const Source &source);

} // namespace patchbay
