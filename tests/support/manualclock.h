#pragma once

#include "core/base/clock.h"

#include <atomic>
#include <map>

namespace patchbay::test {

/// A clock that moves only when it is told to. All its alarms belong to one thread, and any thread may move it.
class ManualClock final : public Clock
{
public:
    Instant now() const override { return m_now; }
    QDateTime wallTime() const override { return m_start.addMSecs(since({}).count()); }
    TimerPtr after(Duration delay, std::function<void()> callback) override;

    /// How long it is until the next alarm, if there is one.
    std::optional<Duration> untilNextTimer() const;
    void advance(Duration time);

private:
    class ManualTimer;

    void fireUntil(Instant end);

    std::atomic<QObject *> m_timerThread = nullptr;

    QDateTime m_start = QDateTime::currentDateTimeUtc();
    Instant m_now;
    std::map<std::pair<Instant, int>, std::function<void()>> m_timers;
    int m_lastTimer = 0;
};

} // namespace patchbay::test
