#pragma once

#include "core/base/bytes/rawjson.h"
#include "core/base/clock.h"

#include <set>

namespace patchbay {

class McpCall;

/// Follows a task that a server has started for a call, until the call has its result. It makes its requests through
/// that call, within its timeout. Destroying it earlier cancels the task.
///
///     2025-11-25:  tasks/get while it works → tasks/result, during which the server asks what it needs
///     2026-07-28:  tasks/get, with tasks/update for each request for input, until the result comes with it
class TaskPoller
{
public:
    explicit TaskPoller(McpCall &call)
        : m_call(call)
    {}
    ~TaskPoller();
    Q_DISABLE_COPY_MOVE(TaskPoller)

    /// Either may end the call.
    void start(const RawObject &created);
    void onResult(const RawObject &result);

private:
    void follow(const RawObject &task);
    void reportStatus(const RawObject &task);
    void answer(const RawObject &requests);
    void pollLater();
    RawObject params() const;
    void send(const char *method, const RawJson &inputResponses = {});

    McpCall &m_call;
    RawJson m_id;
    bool m_isOver = false;
    Duration m_interval = std::chrono::seconds(1);
    RawJson m_statusMessage;
    qint64 m_reports = 0;
    std::set<std::string> m_answered; ///< The server repeats a request until it has taken in the answer.
    TimerPtr m_nextPoll;
};

} // namespace patchbay
