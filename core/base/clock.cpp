#include "core/base/clock.h"

#include <QBasicTimer>
#include <QObject>
#include <QThreadStorage>

#include <map>

namespace patchbay {
namespace {

/// One thread's timers, behind a single one of Qt's. Nearly all are deadlines that get cancelled, so that one is left
/// running when a timer goes, and is only ever moved to an earlier time.
class TimerQueue final : public QObject
{
public:
    /// It lasts as long as the thread has timers.
    static std::shared_ptr<TimerQueue> ofThisThread()
    {
        // Not thread_local, which MinGW cannot destroy safely. A thread may still need it while the program exits.
        static auto *queues = new QThreadStorage<std::weak_ptr<TimerQueue>>;
        std::weak_ptr<TimerQueue> &known = queues->localData();
        std::shared_ptr<TimerQueue> queue = known.lock();
        if (!queue)
            known = queue = std::make_shared<TimerQueue>();
        return queue;
    }

    /// The time that it is due, and a number that keeps equal times in order.
    using Key = std::pair<Instant, quint64>;

    Key add(Instant due, std::function<void()> callback)
    {
        wakeAt(due);
        return m_callbacks.emplace(Key(due, ++m_lastNumber), std::move(callback)).first->first;
    }

    void remove(const Key &key) { m_callbacks.extract(key); }

private:
    void wakeAt(Instant due)
    {
        if (m_timer.isActive() && m_wakeTime <= due)
            return;
        m_wakeTime = due;
        const Duration delay = std::chrono::ceil<Duration>(due - std::chrono::steady_clock::now());
        m_timer.start(int(std::max(delay, Duration::zero()).count()), Qt::PreciseTimer, this);
    }

    /// One callback for each event, and last, since it may destroy this queue or run an event loop.
    void timerEvent(QTimerEvent * /*event*/) override
    {
        m_timer.stop();
        std::function<void()> callback;
        if (!m_callbacks.empty() && m_callbacks.begin()->first.first <= std::chrono::steady_clock::now())
            callback = std::move(m_callbacks.extract(m_callbacks.begin()).mapped());
        if (!m_callbacks.empty())
            wakeAt(m_callbacks.begin()->first.first);
        if (callback)
            callback();
    }

    std::map<Key, std::function<void()>> m_callbacks;
    quint64 m_lastNumber = 0;
    QBasicTimer m_timer;
    Instant m_wakeTime;
};

class SystemTimer final : public Clock::Timer
{
public:
    SystemTimer(Instant due, std::function<void()> callback)
        : m_key(m_queue->add(due, std::move(callback)))
    {}
    ~SystemTimer() override { m_queue->remove(m_key); }
    Q_DISABLE_COPY_MOVE(SystemTimer)

private:
    std::shared_ptr<TimerQueue> m_queue = TimerQueue::ofThisThread();
    TimerQueue::Key m_key;
};

class SystemClock final : public Clock
{
public:
    Instant now() const override { return std::chrono::steady_clock::now(); }

    QDateTime wallTime() const override { return QDateTime::currentDateTimeUtc(); }
    TimerPtr after(Duration delay, std::function<void()> callback) override
    {
        constexpr Duration maxDelay(std::numeric_limits<int>::max() - 1);
        return std::make_unique<SystemTimer>(now() + std::clamp(delay, Duration::zero(), maxDelay),
                                             std::move(callback));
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
