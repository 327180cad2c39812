#pragma once

#include "core/base/clock.h"

#include <optional>

namespace patchbay {

/// How long a server waits before its next attempt.
class RetrySchedule
{
public:
    void recordConnected(Instant now) { m_connectedSince = now; }

    /// A server that has never connected waits 30 s, and one that was lost not at all, then 1 s. Each further wait is
    /// twice as long, up to 10 minutes. Only a connection that lasted a minute starts the count again, so a crash loop
    /// slows down too.
    Duration afterFailure(Instant now);

private:
    std::optional<Instant> m_connectedSince;
    bool m_hasConnected = false;
    Duration m_next{};
};

} // namespace patchbay
