#pragma once

#include "core/api/commands/activitycommands.h"

/// Calls as files. Both are in English, since programs read them, and neither has arguments or results.
namespace patchbay {

/// With how many calls match, and whether some of them were left out.
QByteArray callsAsJson(const Activity &activity);
/// As in RFC 4180, after the byte order mark by which Excel knows UTF-8. No cell is a formula.
QByteArray callsAsCsv(const Activity &activity);

} // namespace patchbay
