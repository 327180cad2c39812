#pragma once

#include <QDateTime>
#include <QtGlobal>

#include <chrono>
#include <functional>
#include <memory>

namespace patchbay {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

/// The source of every deadline and delay in the engine, so that a test can move time instead of waiting.
class Clock
{
public:
    /// Destroying it cancels the call. That is safe from within the call itself.
    class Timer
    {
    public:
        Timer() = default;
        virtual ~Timer() = default;
        Q_DISABLE_COPY_MOVE(Timer)
    };

    Clock() = default;
    virtual ~Clock() = default;
    Q_DISABLE_COPY_MOVE(Clock)

    virtual Instant now() const = 0;
    /// The calendar, which unlike now() may jump. For times that other programs read or write.
    virtual QDateTime wallTime() const = 0;
    /// Calls `callback` once, on the calling thread.
    [[nodiscard]] virtual std::unique_ptr<Timer> after(Duration delay, std::function<void()> callback) = 0;

    Duration since(Instant start) const { return std::chrono::round<Duration>(now() - start); }
};

using TimerPtr = std::unique_ptr<Clock::Timer>;

/// The real clock. It has no state, so any thread may use it.
Clock &systemClock();

/// "1.5" or "60", for a sentence that supplies the unit.
QString secondsText(Duration duration);

} // namespace patchbay
