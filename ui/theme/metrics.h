#pragma once

#include <QFont>

/// The one spacing scale, in logical pixels.
namespace patchbay::space {
constexpr int tiny = 4;
constexpr int control = 8;
constexpr int medium = 12;
constexpr int section = 16;
constexpr int page = 24;
} // namespace patchbay::space

namespace patchbay::metrics {

constexpr int controlRadius = 6;
constexpr int panelRadius = 8;
constexpr int iconSize = 16;

/// These grow with the system font.
int controlHeight();
int pillHeight();

} // namespace patchbay::metrics

/// All type derives from the system font.
namespace patchbay::fonts {

QFont body();
QFont title();
QFont heading();
QFont strong();
QFont secondary();
/// For commands, tool names and JSON.
QFont fixed();

} // namespace patchbay::fonts
