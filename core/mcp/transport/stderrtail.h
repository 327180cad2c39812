#pragma once

#include <QStringList>

namespace patchbay {

/// Adds a line to the last few that a server has written to stderr.
void keepStderrLine(QStringList &lines, const QString &line);

/// The line most likely to say what went wrong. Runtimes end their reports with a stack or their version.
QString tellingLine(const QStringList &lines);

} // namespace patchbay
