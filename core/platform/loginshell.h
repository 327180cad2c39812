#pragma once

#include "core/base/clock.h"
#include "core/platform/variables.h"

#include <QObject>

namespace patchbay {

class OrphanReaper;

/// Asks the user's login shell for its variables, so that a start from a launcher sees what a terminal sees. `done` is
/// called once, later, unless the returned object is destroyed first. It gets none if the shell fails or is too slow.
/// On Windows they are those that a new session would get, so a program that was just installed is found.
std::unique_ptr<QObject> askLoginShell(const Variables &process, OrphanReaper &reaper, Clock &clock,
                                       std::function<void(const Variables &)> done);

} // namespace patchbay
