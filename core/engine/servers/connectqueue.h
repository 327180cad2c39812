#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"

#include <QObject>

#include <list>

namespace patchbay {

/// Lets only so many servers connect at once. A pass begins when a first attempt joins an idle queue; each of its
/// servers gets 120 s from its turn, and all of them 300 s. A retry takes a slot too, but has only its own timeout, so
/// a server that is slower than the budget still connects in the end.
class ConnectQueue : public QObject
{
    Q_OBJECT
public:
    enum class Attempt { First, Retry };

    struct Candidate
    {
        Attempt attempt;
        std::function<void()> start;
        std::function<void(const Error &)> outOfTime;
    };

    /// A place in the queue, and then a slot. Destroying it gives up either.
    class Ticket
    {
    public:
        ~Ticket();
        Q_DISABLE_COPY_MOVE(Ticket)

    private:
        friend class ConnectQueue;
        Ticket(ConnectQueue &queue, Candidate candidate);

        ConnectQueue &m_queue;
        Candidate m_candidate;
        std::list<Ticket *>::iterator m_position;
        bool m_hasSlot = false;
        TimerPtr m_deadline;
    };

    explicit ConnectQueue(Clock &clock)
        : m_clock(clock)
    {}

    /// 0 is no limit.
    void setConcurrency(int concurrency);
    /// Neither function is called from within this call.
    [[nodiscard]] std::unique_ptr<Ticket> join(Candidate candidate);

private:
    void scheduleAdvance();
    void advance();
    void endPass();

    Clock &m_clock;
    int m_concurrency = 0;
    std::list<Ticket *> m_tickets;
    int m_takenSlots = 0;
    bool m_advanceIsDue = false;
    TimerPtr m_passDeadline;
};

} // namespace patchbay
