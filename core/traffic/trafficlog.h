#pragma once

#include "core/api/commands/trafficcommands.h"
#include "core/base/redactor.h"

#include <QObject>
#include <QPointer>

#include <deque>

namespace patchbay {

/// One server's latest messages and HTTP exchanges, within a count and a size. Lives on the engine's thread.
class TrafficLog : public QObject
{
    Q_OBJECT

public:
    /// An entry that awaits its reply. Releasing it unanswered marks it as cancelled.
    class Note
    {
    public:
        Note() = default;
        /// It does nothing if `log` is null.
        Note(TrafficLog *log, TrafficKind kind, const QString &title, QByteArrayView request);
        Note(Note &&other) noexcept { *this = std::move(other); }
        Note &operator=(Note &&other) noexcept;
        ~Note() { end(TrafficOutcome::Cancelled); }

        /// Only the first call counts.
        void end(TrafficOutcome outcome, QByteArrayView reply = {}, const Message &failure = {});

    private:
        QPointer<TrafficLog> m_log;
        quint64 m_number = 0;
    };

    explicit TrafficLog(Clock &clock)
        : m_clock(clock)
    {}

    void setRedactor(Redactor redactor) { m_redactor = std::move(redactor); }

    quint64 revision() const { return m_revision; }
    /// The known secrets were masked when they were noted. The page must still go through withoutLabelledSecrets().
    TrafficPage pageSince(quint64 revision) const;

signals:
    void changed();

private:
    struct Record
    {
        TrafficEntry entry;
        Instant started;
        quint64 revision = 0;
    };

    QString keep(QByteArrayView bytes, TrafficEntry &entry);
    void publish(Record &record);

    Clock &m_clock;
    Redactor m_redactor;
    std::deque<Record> m_records;
    qsizetype m_characters = 0;
    quint64 m_lastNumber = 0;
    quint64 m_revision = 0;
};

/// Too slow to do for every message, so it is done for those that are read, on the worker pool.
TrafficPage withoutLabelledSecrets(TrafficPage page);

} // namespace patchbay
