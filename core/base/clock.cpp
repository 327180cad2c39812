#include "core/base/clock.h"

#include <QTimer>

namespace patchbay {
namespace {

class TimerAlarm final : public Clock::Alarm
{
public:
    TimerAlarm(Duration delay, std::function<void()> ring)
    {
        constexpr Duration longestTimer(std::numeric_limits<int>::max());
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout(&m_timer, std::move(ring));
        m_timer.start(std::clamp(delay, Duration::zero(), longestTimer));
    }

private:
    QTimer m_timer;
};

class SystemClock final : public Clock
{
public:
    Instant now() const override { return std::chrono::steady_clock::now(); }

    QDateTime wallTime() const override { return QDateTime::currentDateTimeUtc(); }
    AlarmPtr after(Duration delay, std::function<void()> ring) override
    {
        return std::make_unique<TimerAlarm>(delay, std::move(ring));
    }
};

} // namespace

Clock &systemClock()
{
    static SystemClock clock;
    return clock;
}

QString secondsText(Duration duration)
{
    return QString::number(std::chrono::duration<double>(duration).count());
}

} // namespace patchbay
