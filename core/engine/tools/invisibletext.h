#pragma once

#include "core/base/bytes/rawjson.h"

/// Characters that a model reads and a person does not see: controls, zero-width characters, bidirectional overrides,
/// tags and variation selectors. Those that emoji or a script need where they stand do not count.
namespace patchbay {

/// Each code point once, in ascending order.
QList<char32_t> findInvisibleCharacters(QString text);
/// In a tool's name, titles and description, and in any text of its input schema.
QList<char32_t> findInvisibleCharacters(const RawObject &tool);

/// "U+200B, U+202E", and only the first few.
QString codePointNames(const QList<char32_t> &codePoints);

} // namespace patchbay
