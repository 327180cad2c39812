#pragma once

#include "core/base/clock.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace patchbay {

/// How long a server waits before its next attempt.
class RetrySchedule
{
public:
    void recordConnected(Instant now) { m_connectedSince = now; }

    /// A server that has never connected waits 30 s, and one that was lost not at all, then 1 s. Each further wait is
    /// twice as long, up to 10 minutes. Only a connection that lasted a minute starts the count again, so a crash loop
    /// slows down too.
    Duration afterFailure(Instant now)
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

private:
    std::optional<Instant> m_connectedSince;
    bool m_hasConnected = false;
    Duration m_next{};
};

} // namespace patchbay
