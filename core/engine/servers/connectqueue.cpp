#include "core/engine/servers/connectqueue.h"

namespace patchbay {

namespace {

constexpr Duration attemptTimeout = std::chrono::seconds(120);
constexpr Duration passTimeout = std::chrono::seconds(300);

} // namespace

ConnectQueue::Ticket::Ticket(ConnectQueue &queue, Candidate candidate)
    : m_queue(queue)
    , m_candidate(std::move(candidate))
    , m_position(queue.m_tickets.insert(queue.m_tickets.end(), this))
{}

ConnectQueue::Ticket::~Ticket()
{
    m_queue.m_tickets.erase(m_position);
    m_queue.m_takenSlots -= m_hasSlot ? 1 : 0;
    m_queue.scheduleAdvance();
}

void ConnectQueue::setConcurrency(int concurrency)
{
    m_concurrency = concurrency;
    scheduleAdvance();
}

std::unique_ptr<ConnectQueue::Ticket> ConnectQueue::join(Candidate candidate)
{
    if (candidate.attempt == Attempt::First && !m_passDeadline)
        m_passDeadline = m_clock.after(passTimeout, [this] { endPass(); });
    std::unique_ptr<Ticket> ticket(new Ticket(*this, std::move(candidate)));
    scheduleAdvance();
    return ticket;
}

void ConnectQueue::scheduleAdvance()
{
    if (!std::exchange(m_advanceIsDue, true))
        QMetaObject::invokeMethod(this, &ConnectQueue::advance, Qt::QueuedConnection);
}

void ConnectQueue::advance()
{
    m_advanceIsDue = false;
    if (std::ranges::none_of(m_tickets,
                             [](const Ticket *ticket) { return ticket->m_candidate.attempt == Attempt::First; }))
        m_passDeadline.reset();

    while (m_concurrency == 0 || m_takenSlots < m_concurrency) {
        const auto next = std::ranges::find(m_tickets, false, &Ticket::m_hasSlot);
        if (next == m_tickets.end())
            return;
        const Candidate candidate = (*next)->m_candidate;
        (*next)->m_hasSlot = true;
        ++m_takenSlots;
        if (candidate.attempt == Attempt::First) {
            (*next)->m_deadline = m_clock.after(attemptTimeout, [candidate] {
                const Message cause = Message::tr(
                    "The first connection attempt timed out after %1 s. The next attempt gets the full “connect_timeout”.");
                Candidate(candidate).outOfTime({ErrorKind::Timeout, cause.arg(secondsText(attemptTimeout))});
            });
        }
        candidate.start();
    }
}

void ConnectQueue::endPass()
{
    m_passDeadline.reset();
    QList<Candidate> leftOver;
    for (const Ticket *ticket : m_tickets) {
        if (ticket->m_candidate.attempt == Attempt::First)
            leftOver.append(ticket->m_candidate);
    }
    const Message cause = Message::tr("The %1 s for connecting all servers ran out before this one was ready.");
    for (const Candidate &candidate : std::as_const(leftOver))
        candidate.outOfTime({ErrorKind::Timeout, cause.arg(secondsText(passTimeout))});
}

} // namespace patchbay
