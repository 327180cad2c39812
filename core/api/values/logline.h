#pragma once

#include "core/base/message.h"

#include <QList>

namespace patchbay {

enum class LogLevel { Debug, Info, Warning, Error };

enum class LogSource {
    Lifecycle, ///< Patchbay's own account of the connection.
    Stderr,
    Stdout, ///< Whatever on stdout was no protocol message.
    Server, ///< MCP log messages.
};

struct LogLine
{
    quint64 number = 0; ///< Counts from 1 for each server.
    qint64 time = 0;    ///< Milliseconds since the Unix epoch.
    LogLevel level = LogLevel::Info;
    LogSource source = LogSource::Lifecycle;
    Message text{};
    qint64 count = 1; ///< Identical lines in a row are folded into one.

    /// One line of plain text, as in a log file.
    QString toText() const;
};

QString levelName(LogLevel level);
QString sourceName(LogSource source);

} // namespace patchbay
