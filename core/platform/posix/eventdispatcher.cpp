#include "core/platform/eventdispatcher.h"

#include "core/base/clock.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QSocketNotifier>
#include <QThread>
#include <QVarLengthArray>

#include <atomic>
#include <map>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <unordered_map>

namespace patchbay {

namespace {

/// Readers stay registered with epoll. Writers come and go with each message, and are nearly always ready, so they are
/// polled instead, as are the files that epoll refuses.
class EpollDispatcher final : public QAbstractEventDispatcher
{
public:
    EpollDispatcher() { m_isValid = addToEpoll(m_wakeUps, 0); }
    ~EpollDispatcher() override
    {
        ::close(m_wakeUps);
        ::close(m_epoll);
    }
    Q_DISABLE_COPY_MOVE(EpollDispatcher)

    bool isValid() const { return m_isValid; }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override
    {
        m_isInterrupted = false;
        m_isWoken = false;
        QCoreApplication::sendPostedEvents();
        if (m_isInterrupted)
            return false;
        const bool mayWait = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_isWoken;
        const bool hadActivity = activateNotifiers(mayWait ? millisecondsToNextTimer() : 0);
        return activateTimers() || hadActivity;
    }

    void wakeUp() override
    {
        if (QThread::currentThread() == thread())
            m_isWoken = true;
        else
            ::eventfd_write(m_wakeUps, 1);
    }

    void interrupt() override
    {
        m_isInterrupted = true;
        wakeUp();
    }

    void registerSocketNotifier(QSocketNotifier *notifier) override
    {
        const Key key = m_keys[notifier] = ++m_lastKey;
        m_notifiers[key] = notifier;
        if (notifier->type() != QSocketNotifier::Read || !addToEpoll(int(notifier->socket()), key))
            m_polled.push_back(key);
    }

    void unregisterSocketNotifier(QSocketNotifier *notifier) override
    {
        const auto known = m_keys.extract(notifier);
        if (known && m_notifiers.erase(known.mapped()) > 0 && std::erase(m_polled, known.mapped()) == 0)
            ::epoll_ctl(m_epoll, EPOLL_CTL_DEL, int(notifier->socket()), nullptr);
    }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object) override
    {
        m_timers[id] = {object, Duration(interval), type, now() + Duration(interval)};
    }

    bool unregisterTimer(int id) override { return m_timers.erase(id) > 0; }

    bool unregisterTimers(QObject *object) override
    {
        return std::erase_if(m_timers, [object](const auto &each) { return each.second.object == object; }) > 0;
    }

    QList<TimerInfo> registeredTimers(QObject *object) const override
    {
        QList<TimerInfo> timers;
        for (const auto &[id, timer] : m_timers) {
            if (timer.object == object)
                timers.emplaceBack(id, int(timer.interval.count()), timer.type);
        }
        return timers;
    }

    int remainingTime(int id) override { return m_timers.contains(id) ? millisecondsTo(m_timers.at(id).due) : -1; }

private:
    /// Stands for one registration, so that an event never reaches a later notifier on the same descriptor.
    using Key = quint64;

    struct Timer
    {
        QObject *object = nullptr;
        Duration interval{};
        Qt::TimerType type = Qt::PreciseTimer;
        Instant due{};
    };

    static Instant now() { return std::chrono::steady_clock::now(); }
    static int millisecondsTo(Instant time)
    {
        return int(std::clamp<qint64>(std::chrono::ceil<Duration>(time - now()).count(), 0, INT_MAX));
    }

    bool addToEpoll(int descriptor, Key key) const
    {
        epoll_event event{EPOLLIN, {.u64 = key}};
        return ::epoll_ctl(m_epoll, EPOLL_CTL_ADD, descriptor, &event) == 0;
    }

    int millisecondsToNextTimer() const
    {
        const auto next = std::ranges::min_element(m_timers, {}, [](const auto &each) { return each.second.due; });
        return next == m_timers.end() ? -1 : millisecondsTo(next->second.due);
    }

    bool activateNotifiers(int timeout)
    {
        QVarLengthArray<Key, 64> ready;
        if (m_polled.empty() || pollOthers(timeout, ready)) {
            std::array<epoll_event, 64> events; // NOLINT(cppcoreguidelines-pro-type-member-init): the kernel fills it.
            const int count = ::epoll_wait(m_epoll, events.data(), int(events.size()), m_polled.empty() ? timeout : 0);
            for (int i = 0; i < count; ++i)
                ready.append(Key(events[i].data.u64));
        }
        for (const Key key : ready) {
            if (eventfd_t wakeUps = 0; key == 0) {
                ::eventfd_read(m_wakeUps, &wakeUps);
            } else if (const auto found = m_notifiers.find(key); found != m_notifiers.end()) {
                QEvent activation(QEvent::SockAct);
                QCoreApplication::sendEvent(found->second, &activation);
            }
        }
        return !ready.isEmpty();
    }

    /// Gives whether epoll has events too.
    bool pollOthers(int timeout, QVarLengthArray<Key, 64> &ready) const
    {
        constexpr std::array<short, 3> eventOfType{POLLIN, POLLOUT, POLLPRI};
        QVarLengthArray<pollfd, 16> descriptors;
        for (const Key key : m_polled) {
            const QSocketNotifier *notifier = m_notifiers.at(key);
            descriptors.append({int(notifier->socket()), eventOfType.at(notifier->type()), 0});
        }
        descriptors.append({m_epoll, POLLIN, 0});
        ::poll(descriptors.data(), descriptors.size(), timeout);
        for (size_t i = 0; i < m_polled.size(); ++i) {
            if (descriptors[qsizetype(i)].revents != 0)
                ready.append(m_polled[i]);
        }
        return descriptors.last().revents != 0;
    }

    bool activateTimers()
    {
        const Instant time = now();
        QVarLengthArray<int, 8> due;
        for (const auto &[id, timer] : m_timers) {
            if (timer.due <= time)
                due.append(id);
        }
        for (const int id : due) {
            if (const auto found = m_timers.find(id); found != m_timers.end() && found->second.due <= time) {
                found->second.due = time + found->second.interval;
                QTimerEvent timeout(id);
                QCoreApplication::sendEvent(found->second.object, &timeout);
            }
        }
        return !due.isEmpty();
    }

    const int m_epoll = ::epoll_create1(EPOLL_CLOEXEC);
    const int m_wakeUps = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK); ///< Its key is 0.
    bool m_isValid = false;
    bool m_isWoken = false; ///< By its own thread, which needs no system call for that.
    std::atomic<bool> m_isInterrupted = false;

    Key m_lastKey = 0;
    std::unordered_map<Key, QSocketNotifier *> m_notifiers;
    std::unordered_map<const QSocketNotifier *, Key> m_keys;
    std::vector<Key> m_polled;
    std::map<int, Timer> m_timers; ///< There are few: the system's Clock has one for all of its own.
};

} // namespace

QAbstractEventDispatcher *makeEventDispatcher()
{
    auto dispatcher = std::make_unique<EpollDispatcher>();
    return dispatcher->isValid() ? dispatcher.release() : nullptr;
}

} // namespace patchbay
