#include "core/base/clock.h"

#include <QTimer>

namespace patchbay {
namespace {

class SystemTimer final : public Clock::Timer
{
public:
    SystemTimer(Duration delay, std::function<void()> callback)
    {
        constexpr Duration maxInterval(std::numeric_limits<int>::max());
        m_qtimer.setSingleShot(true);
        m_qtimer.setTimerType(Qt::PreciseTimer);
        m_qtimer.callOnTimeout(&m_qtimer, std::move(callback));
        m_qtimer.start(std::clamp(delay, Duration::zero(), maxInterval));
    }

private:
    QTimer m_qtimer;
};

class SystemClock final : public Clock
{
public:
    Instant now() const override { return std::chrono::steady_clock::now(); }

    QDateTime wallTime() const override { return QDateTime::currentDateTimeUtc(); }
    TimerPtr after(Duration delay, std::function<void()> callback) override
    {
        return std::make_unique<SystemTimer>(delay, std::move(callback));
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
