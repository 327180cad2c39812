#pragma once

#include "core/base/message.h"

namespace patchbay {

enum class LogLevel { Debug, Info, Warning, Error };

void serialize(auto &wire, LogLevel)
{
    using enum LogLevel;
    wire("Debug", Debug, "Info", Info, "Warning", Warning, "Error", Error);
}

enum class LogSource {
    Lifecycle, ///< Patchbay's own account of the connection.
    Stderr,
    Stdout, ///< Whatever on stdout was no protocol message.
    Server, ///< MCP log messages.
};

void serialize(auto &wire, LogSource)
{
    using enum LogSource;
    wire("Lifecycle", Lifecycle, "Stderr", Stderr, "Stdout", Stdout, "Server", Server);
}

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
    void serialize(auto &wire)
    {
        wire("number", number, "time", time, "level", level, "source", source, "text", text, "count", count);
    }
};

QString levelName(LogLevel level);
QString sourceName(LogSource source);

} // namespace patchbay
