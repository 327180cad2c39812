#pragma once

#include "core/platform/variables.h"

#include <QObject>

#include <functional>

/// The user's desktop session.
namespace patchbay {

/// The values that tell one desktop session from another. All are empty where there is none.
QStringList displayNames(const Variables &variables);
/// For a process that asks our window to come forward: lets it take the focus. The window gives the result to
/// takeFocusWith() first.
QByteArray yieldFocus(const Variables &variables);
void takeFocusWith(const QByteArray &token);

/// Tells whether the user prefers dark windows: at once, and after each change for as long as `context` lives. It never
/// calls back where only Qt knows.
void watchDarkMode(QObject *context, const std::function<void(bool isDark)> &callback);

/// For a program with a window that cannot open it. Blocks until the user has had a chance to read it.
void reportStartFailure(const QString &text);

/// The command that opens a link, file or folder in the program that the user has chosen for it.
QString defaultOpener();
/// Starts one of the user's programs, such as a browser, which outlives us. Unless `context` is destroyed first, `done`
/// gets its exit code where the system tells that, and otherwise 0. The code is 126 or 127 if it could not be run.
/// Blocks while the program starts.
void startForUser(const QStringList &words, const Variables &environment, QObject *context,
                  std::function<void(int code)> done);

} // namespace patchbay
