#pragma once

#include "core/base/redactor.h"

#include <QLoggingCategory>

/// Patchbay's log of itself. What a server prints goes to that server's ServerLog instead.
namespace patchbay {

Q_DECLARE_LOGGING_CATEGORY(lcAuth)
Q_DECLARE_LOGGING_CATEGORY(lcConfig)
Q_DECLARE_LOGGING_CATEGORY(lcControl)
Q_DECLARE_LOGGING_CATEGORY(lcEngine)
Q_DECLARE_LOGGING_CATEGORY(lcGateway)
Q_DECLARE_LOGGING_CATEGORY(lcHost)
Q_DECLARE_LOGGING_CATEGORY(lcLock)
Q_DECLARE_LOGGING_CATEGORY(lcMcp)
Q_DECLARE_LOGGING_CATEGORY(lcNet)
Q_DECLARE_LOGGING_CATEGORY(lcProcess)
Q_DECLARE_LOGGING_CATEGORY(lcStorage)

/// From now on, each line of these categories is redacted and kept for recentLogLines(). It goes to stderr only if
/// `isVerbose`, or if QT_LOGGING_RULES asks for it. Debug lines are made only then.
void installLogHandler(bool isVerbose);
/// Oldest first. Of equal lines, only the latest is kept.
QStringList recentLogLines();

/// The log is masked with this redactor too, until `owner` is destroyed or gives another. Not for a Task:
/// a cancelled one does not announce its end.
void redactLogWith(const QObject *owner, const Redactor &redactor);

QDebug operator<<(QDebug debug, const Error &error);

/// For a failure that the program survives, and that nobody else hears of. `action` completes "Could not".
template<typename T>
void logFailure(const QLoggingCategory &category, const char *action, const Result<T> &result)
{
    if (!result && result.error().kind != ErrorKind::Cancelled)
        qCWarning(category).nospace() << "Could not " << action << ": " << result.error();
}

/// The same as a callback.
Callback<Done> failureLogger(const QLoggingCategory &category, const char *action);

} // namespace patchbay
