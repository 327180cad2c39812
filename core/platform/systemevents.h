#pragma once

#include <QObject>

#include <functional>

/// These call back from the event loop, for as long as `context` lives.
namespace patchbay {

/// When the machine has woken from sleep. Setting the clock may count too.
void onWake(QObject *context, std::function<void()> callback);
/// When the program is asked to end, as by Ctrl+C, so that it can stop its servers first. From then on a write to a
/// closed pipe only fails. A program calls this once.
void onTerminationRequest(QObject *context, std::function<void()> callback);

} // namespace patchbay
