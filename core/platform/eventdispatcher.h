#pragma once

class QAbstractEventDispatcher;

namespace patchbay {

/// For a thread that runs an engine or an endpoint, and has no windows. Qt's own dispatcher hands every descriptor to
/// the kernel on each turn, so every call would pay for every running server. With this one it pays only for its own.
/// Null if there is none, which leaves the choice to Qt.
QAbstractEventDispatcher *makeEventDispatcher();

} // namespace patchbay
