#include "core/base/logging.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QHash>
#include <QMultiMap>
#include <QMutex>

#include <cstdio>

namespace patchbay {

namespace {

struct LogState
{
    QMutex mutex;
    QStringList lines;
    QHash<const QObject *, Redactor> redactors;
    QtMessageHandler otherMessages = nullptr;
};

/// Never destroyed, since a worker thread may log while the program exits.
LogState &logState()
{
    static auto *state = new LogState;
    return *state;
}

/// The redactor that masks most goes first, so that one secret inside another leaves nothing behind.
QString redacted(QString text)
{
    QMultiMap<qsizetype, Redactor> byMaskedSize;
    for (const Redactor &redactor : std::as_const(logState().redactors))
        byMaskedSize.insert(redactor.maskKnown(text).size(), redactor);
    for (const Redactor &redactor : std::as_const(byMaskedSize))
        text = redactor.maskKnown(text);
    return Redactor().redact(text);
}

void handleMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (!QByteArrayView(context.category).startsWith("patchbay.")) {
        logState().otherMessages(type, context, message);
        return;
    }
    // A category that is off by default is on only where a rule says so.
    const bool isShown = QLoggingCategory(context.category, QtCriticalMsg).isEnabled(type);
    const QString time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    const char *level = type == QtDebugMsg ? "debug" : type == QtInfoMsg ? "info" : "warning";

    QMutexLocker lock(&logState().mutex);
    const QString line =
        QString(" %1 %2: %3").arg(level, context.category, excerpt(redacted(message.left(limits::logLineBytes)), 1000));
    QStringList &lines = logState().lines;
    lines.removeIf([&](const QString &earlier) { return earlier.endsWith(line); }); // Repeats push out nothing else.
    if (lines.size() == limits::ownLogLines)
        lines.removeFirst();
    lines.append(time + line);
    lock.unlock();
    if (isShown)
        std::fprintf(stderr, "%s\n", qUtf8Printable(time + line));
}

} // namespace

Q_LOGGING_CATEGORY(lcAuth, "patchbay.auth", QtInfoMsg)
Q_LOGGING_CATEGORY(lcConfig, "patchbay.config", QtInfoMsg)
Q_LOGGING_CATEGORY(lcControl, "patchbay.control", QtInfoMsg)
Q_LOGGING_CATEGORY(lcEngine, "patchbay.engine", QtInfoMsg)
Q_LOGGING_CATEGORY(lcGateway, "patchbay.gateway", QtInfoMsg)
Q_LOGGING_CATEGORY(lcHost, "patchbay.host", QtInfoMsg)
Q_LOGGING_CATEGORY(lcLock, "patchbay.lock", QtInfoMsg)
Q_LOGGING_CATEGORY(lcMcp, "patchbay.mcp", QtInfoMsg)
Q_LOGGING_CATEGORY(lcNet, "patchbay.net", QtInfoMsg)
Q_LOGGING_CATEGORY(lcProcess, "patchbay.process", QtInfoMsg)
Q_LOGGING_CATEGORY(lcStorage, "patchbay.storage", QtInfoMsg)

void installLogHandler(bool isVerbose)
{
    if (isVerbose)
        QLoggingCategory::setFilterRules("patchbay.*=true");
    if (const QtMessageHandler former = qInstallMessageHandler(handleMessage); former != handleMessage)
        logState().otherMessages = former;
}

QStringList recentLogLines()
{
    const QMutexLocker lock(&logState().mutex);
    return QStringList(logState().lines.cbegin(), logState().lines.cend()); // A shared copy would outlive the lock.
}

void redactLogWith(const QObject *owner, const Redactor &redactor)
{
    const QMutexLocker lock(&logState().mutex);
    if (!logState().redactors.contains(owner)) {
        QObject::connect(owner, &QObject::destroyed, [owner] {
            const QMutexLocker removing(&logState().mutex);
            logState().redactors.remove(owner);
        });
    }
    logState().redactors.insert(owner, redactor);
}

QDebug operator<<(QDebug debug, const Error &error)
{
    return debug << qUtf8Printable(error.message.toEnglish());
}

Callback<Done> failureLogger(const QLoggingCategory &category, const char *action)
{
    return [&category, action](const Status &status) { logFailure(category, action, status); };
}

} // namespace patchbay
