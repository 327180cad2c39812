#include "core/engine/servers/retryschedule.h"

namespace patchbay {

Duration RetrySchedule::afterFailure(Instant now)
{
    using namespace std::chrono_literals;
    if (const std::optional<Instant> since = std::exchange(m_connectedSince, std::nullopt)) {
        if (!std::exchange(m_hasConnected, true) || now - *since >= 1min)
            m_next = 0s;
    }
    const Duration delay = m_hasConnected ? m_next : std::max<Duration>(m_next, 30s);
    m_next = std::clamp<Duration>(2 * delay, 1s, 10min);
    return delay;
}

} // namespace patchbay
