#include "tests/support/manualclock.h"

#include <QAbstractEventDispatcher>

namespace patchbay::test {

class ManualClock::ManualTimer final : public Timer
{
public:
    ManualTimer(ManualClock &clock, std::pair<Instant, int> key)
        : m_clock(clock)
        , m_key(std::move(key))
    {}
    ~ManualTimer() override { m_clock.m_timers.erase(m_key); }
    Q_DISABLE_COPY_MOVE(ManualTimer)

private:
    ManualClock &m_clock;
    std::pair<Instant, int> m_key;
};

TimerPtr ManualClock::after(Duration delay, std::function<void()> callback)
{
    m_timerThread = QAbstractEventDispatcher::instance();
    const auto timer = m_timers.emplace(std::pair(m_now + delay, ++m_lastTimer), std::move(callback)).first;
    return std::make_unique<ManualTimer>(*this, timer->first);
}

std::optional<Duration> ManualClock::untilNextTimer() const
{
    return m_timers.empty() ? std::nullopt : std::optional(-since(m_timers.begin()->first.first));
}

void ManualClock::advance(Duration time)
{
    QObject *thread = m_timerThread;
    if (!thread || thread == QAbstractEventDispatcher::instance())
        fireUntil(m_now + time);
    else
        QMetaObject::invokeMethod(thread, [&] { fireUntil(m_now + time); }, Qt::BlockingQueuedConnection);
}

void ManualClock::fireUntil(Instant end)
{
    while (!m_timers.empty() && m_timers.begin()->first.first <= end) {
        const auto timer = m_timers.extract(m_timers.begin());
        m_now = std::max(m_now, timer.key().first);
        timer.mapped()();
    }
    m_now = end;
}

} // namespace patchbay::test
