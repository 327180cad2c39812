#include "core/engine/servers/connectqueue.h"

namespace patchbay {

namespace {

constexpr Duration waveTime = std::chrono::seconds(120);
constexpr Duration passTime = std::chrono::seconds(300);

} // namespace

DiscoveryQueue::Place::Place(DiscoveryQueue &queue, Candidate candidate)
    : m_queue(queue)
    , m_candidate(std::move(candidate))
{}

DiscoveryQueue::Place::~Place()
{
    m_queue.m_places.remove(this);
    m_queue.advanceSoon();
}

void DiscoveryQueue::setConcurrency(int concurrency)
{
    m_concurrency = concurrency;
    advanceSoon();
}

std::unique_ptr<DiscoveryQueue::Place> DiscoveryQueue::join(Candidate candidate)
{
    if (candidate.attempt == Attempt::First && !m_passDeadline)
        m_passDeadline = m_clock.after(passTime, [this] { endPass(); });
    std::unique_ptr<Place> place(new Place(*this, std::move(candidate)));
    m_places.push_back(place.get());
    advanceSoon();
    return place;
}

void DiscoveryQueue::advanceSoon()
{
    if (!std::exchange(m_advanceIsDue, true))
        QMetaObject::invokeMethod(this, &DiscoveryQueue::advance, Qt::QueuedConnection);
}

void DiscoveryQueue::advance()
{
    m_advanceIsDue = false;
    if (std::ranges::none_of(m_places, [](const Place *place) { return place->m_candidate.attempt == Attempt::First; }))
        m_passDeadline.reset();

    while (m_concurrency == 0 || std::ranges::count(m_places, true, &Place::m_hasSlot) < m_concurrency) {
        const auto next = std::ranges::find(m_places, false, &Place::m_hasSlot);
        if (next == m_places.end())
            return;
        const Candidate candidate = (*next)->m_candidate;
        (*next)->m_hasSlot = true;
        if (candidate.attempt == Attempt::First) {
            (*next)->m_deadline = m_clock.after(waveTime, [candidate] {
                const Message cause = Message::tr(
                    "It did not connect within the %1 s that a first attempt gets. The next has all of its “connect_timeout”.");
                Candidate(candidate).outOfTime({ErrorKind::Timeout, cause.arg(secondsText(waveTime))});
            });
        }
        candidate.start();
    }
}

void DiscoveryQueue::endPass()
{
    m_passDeadline.reset();
    QList<Candidate> leftOver;
    for (const Place *place : m_places) {
        if (place->m_candidate.attempt == Attempt::First)
            leftOver.append(place->m_candidate);
    }
    const Message cause = Message::tr("The %1 s for connecting all servers ran out before this one was ready.");
    for (const Candidate &candidate : std::as_const(leftOver))
        candidate.outOfTime({ErrorKind::Timeout, cause.arg(secondsText(passTime))});
}

} // namespace patchbay
