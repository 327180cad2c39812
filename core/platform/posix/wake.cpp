#include "core/platform/wake.h"

#include <limits>
#include <sys/timerfd.h>
#include <unistd.h>

namespace patchbay {

WakeWatcher::WakeWatcher()
    : m_timer(::timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC))
{
    if (!arm())
        return;
    m_notifier.setSocket(m_timer);
    m_notifier.setEnabled(true);
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        quint64 expirations = 0;
        std::ignore = ::read(m_timer, &expirations, sizeof(expirations));
        m_notifier.setEnabled(arm());
        emit woke();
    });
}

WakeWatcher::~WakeWatcher()
{
    m_notifier.setEnabled(false);
    if (m_timer >= 0)
        ::close(m_timer);
}

/// A timer that never expires, but is cancelled when the clock jumps.
bool WakeWatcher::arm() const
{
    const itimerspec never{{}, {std::numeric_limits<time_t>::max(), 0}};
    return ::timerfd_settime(m_timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, nullptr) == 0;
}

} // namespace patchbay
