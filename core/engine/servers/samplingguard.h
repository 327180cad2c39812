#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/config/entry/serverentry.h"

#include <deque>

namespace patchbay {

/// Enforces an entry's `sampling` keys on its server's sampling requests.
class SamplingGuard
{
public:
    explicit SamplingGuard(Clock &clock)
        : m_clock(clock)
    {}

    /// Counts a new request, caps its tokens, and narrows its hints to the models that are allowed.
    Status admit(const SamplingSettings &settings, Json &params, bool isRepeat = false);
    static Status checkModel(const SamplingSettings &settings, const Json &result);

    /// For a request that went to an agent inside an `input_required` result, where nothing waits for the answer.
    void recordRequest(const QString &key);
    bool hasRecorded(const QString &key) const;
    /// An answer that nobody remembers asking for is not late: the engine may be another one by now.
    Status checkInTime(const SamplingSettings &settings, const QString &key) const;

private:
    Clock &m_clock;
    std::deque<Instant> m_lastMinute;
    std::deque<std::pair<QString, Instant>> m_asked;
};

} // namespace patchbay
