#include "tests/support/manualclock.h"

#include <QAbstractEventDispatcher>

namespace patchbay::test {

class ManualClock::ManualAlarm final : public Alarm
{
public:
    ManualAlarm(ManualClock &clock, std::pair<Instant, int> key)
        : m_clock(clock)
        , m_key(std::move(key))
    {}
    ~ManualAlarm() override { m_clock.m_alarms.erase(m_key); }
    Q_DISABLE_COPY_MOVE(ManualAlarm)

private:
    ManualClock &m_clock;
    std::pair<Instant, int> m_key;
};

AlarmPtr ManualClock::after(Duration delay, std::function<void()> ring)
{
    m_alarmThread = QAbstractEventDispatcher::instance();
    const auto alarm = m_alarms.emplace(std::pair(m_now + delay, ++m_lastAlarm), std::move(ring)).first;
    return std::make_unique<ManualAlarm>(*this, alarm->first);
}

std::optional<Duration> ManualClock::untilNextAlarm() const
{
    return m_alarms.empty() ? std::nullopt : std::optional(-since(m_alarms.begin()->first.first));
}

void ManualClock::advance(Duration time)
{
    QObject *thread = m_alarmThread;
    if (!thread || thread == QAbstractEventDispatcher::instance())
        ringUntil(m_now + time);
    else
        QMetaObject::invokeMethod(thread, [&] { ringUntil(m_now + time); }, Qt::BlockingQueuedConnection);
}

void ManualClock::ringUntil(Instant end)
{
    while (!m_alarms.empty() && m_alarms.begin()->first.first <= end) {
        const auto alarm = m_alarms.extract(m_alarms.begin());
        m_now = std::max(m_now, alarm.key().first);
        alarm.mapped()();
    }
    m_now = end;
}

} // namespace patchbay::test
