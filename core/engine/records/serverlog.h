#pragma once

#include "core/api/values/logline.h"
#include "core/base/clock.h"
#include "core/base/redactor.h"
#include "core/engine/records/logfile.h"

#include <QObject>

namespace patchbay {

/// One server's log: redacted before it is stored, repeats folded, bounded in memory and on disk.
class ServerLog : public QObject
{
    Q_OBJECT

public:
    ServerLog(LogFile file, Clock &clock);
    ~ServerLog() override;

    void setRedactor(Redactor redactor) { m_redactor = std::move(redactor); }
    void add(LogLevel level, LogSource source, const Message &text);

    QList<LogLine> linesFrom(quint64 number) const;
    /// Redacted. Empty while there are no lines.
    QString lastLine() const { return m_lines.all().empty() ? QString() : m_lines.all().back().text.toString(); }
    /// Reads the log on disk, with everything added so far.
    void readStored(QObject *context, Callback<QString> done);

signals:
    void grew();

private:
    void addLine(LogLevel level, LogSource source, const Message &text);
    void spoolRepeats();
    void writeToDisk();

    Clock &m_clock;
    Redactor m_redactor;
    RecentLines m_lines;
    Message m_lastUnredacted;
    qint64 m_unspooledRepeats = 0;
    std::shared_ptr<LogSpool> m_spool;
    TimerPtr m_nextWrite; ///< Stays set until that write is done, so that a slow disk is given one at a time.
    bool m_diskFailed = false;
};

} // namespace patchbay
