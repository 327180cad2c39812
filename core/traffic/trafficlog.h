#pragma once

#include "core/base/bytes/sharedbytes.h"
#include "core/base/clock.h"
#include "core/base/message.h"
#include "core/base/redactor.h"

#include <QList>
#include <QObject>
#include <QPointer>

#include <deque>
#include <optional>

namespace patchbay {

/// The Host's record of what went to and from a server. It is kept in memory only.

enum class TrafficKind { Request, Notification, ServerRequest, ServerNotification, Http, SignIn };

void serialize(auto &wire, TrafficKind)
{
    using enum TrafficKind;
    wire("Request", Request, "Notification", Notification, "ServerRequest", ServerRequest, "ServerNotification",
         ServerNotification, "Http", Http, "SignIn", SignIn);
}
enum class TrafficOutcome { Delivered, Pending, Succeeded, Failed, Cancelled };

void serialize(auto &wire, TrafficOutcome)
{
    using enum TrafficOutcome;
    wire("Delivered", Delivered, "Pending", Pending, "Succeeded", Succeeded, "Failed", Failed, "Cancelled", Cancelled);
}

/// A request with its reply, or a notification.
struct TrafficEntry
{
    quint64 number = 0; ///< Counts from 1 for each server.
    qint64 time = 0;    ///< Milliseconds since the Unix epoch.
    TrafficKind kind = TrafficKind::Request;
    QString title{};
    TrafficOutcome outcome = TrafficOutcome::Pending;
    std::optional<Duration> elapsed{};
    QString request{};
    QString reply{};
    Message failure{};  ///< Why there is no reply.
    bool isCut = false; ///< Only the start of the request or the reply was kept.

    void serialize(auto &wire)
    {
        wire("number", number, "time", time, "kind", kind, "title", title, "outcome", outcome, "elapsed", elapsed,
             "request", request, "reply", reply, "failure", failure, "isCut", isCut);
    }
};

struct TrafficPage
{
    QList<TrafficEntry> entries{}; ///< Oldest first.
    quint64 oldestKept = 0;
    quint64 revision = 0;
    void serialize(auto &wire) { wire("entries", entries, "oldestKept", oldestKept, "revision", revision); }
};

/// One server's latest messages and HTTP exchanges, in memory only, within a count and a size. Lives on the engine's
/// thread.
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
        Note(TrafficLog *log, TrafficKind kind, const QString &title, const SharedBytes &request);
        Note(Note &&other) noexcept { *this = std::move(other); }
        Note &operator=(Note &&other) noexcept;
        ~Note() { end(TrafficOutcome::Cancelled); }

        /// Only the first call counts.
        void end(TrafficOutcome outcome, const SharedBytes &reply = {}, const Message &failure = {});

    private:
        QPointer<TrafficLog> m_log;
        quint64 m_number = 0;
    };

    explicit TrafficLog(Clock &clock)
        : m_clock(clock)
    {}

    /// An entry as it is kept. Masking is too slow to do for every message, so it waits until one is read.
    struct Record
    {
        TrafficEntry entry; ///< Without its request and reply.
        SharedBytes request{};
        SharedBytes reply{};
        /// Those of the request's time and the reply's. A secret stays one after the entry has dropped it.
        std::array<std::shared_ptr<const Redactor>, 2> redactors{};
        Instant started{};
        quint64 revision = 0;
    };

    void setRedactor(const Redactor &redactor) { m_redactor = std::make_shared<Redactor>(redactor); }

    quint64 revision() const { return m_revision; }
    /// Gives a function that makes the page, with its secrets masked. That belongs on the worker pool.
    std::function<TrafficPage()> pageSince(quint64 revision) const;

signals:
    void changed();

private:
    SharedBytes keep(const SharedBytes &bytes);
    void publish(Record &record);

    Clock &m_clock;
    std::shared_ptr<const Redactor> m_redactor = std::make_shared<Redactor>();
    std::deque<Record> m_records;
    qsizetype m_bytes = 0;
    quint64 m_lastNumber = 0;
    quint64 m_revision = 0;
};

} // namespace patchbay
