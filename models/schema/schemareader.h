#pragma once

#include "models/schema/schema.h"

namespace patchbay {

/// The schema of a tool's arguments or of a server's form. It follows `$ref` within the document, and merges `allOf`
/// and a choice between one type and null. Nothing is ever fetched.
///
/// These become Kind::Any: a `$ref` that leads elsewhere, nowhere or back into itself, a choice of several types, and
/// what lies more than 8 levels deep or beyond about 500 fields.
SchemaPtr readSchema(const Json &document);

} // namespace patchbay
