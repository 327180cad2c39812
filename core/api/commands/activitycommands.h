#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"

#include <QDateTime>
#include <QList>

/// The Host's history of the tool calls that went through Patchbay.
namespace patchbay {

enum class CallOutcome { Succeeded, ToolError, InputRequired, Refused, Failed, Cancelled };

inline bool isFailure(CallOutcome outcome)
{
    return outcome == CallOutcome::ToolError || outcome == CallOutcome::Refused || outcome == CallOutcome::Failed;
}

struct CallRecord
{
    qint64 id = 0;
    QDateTime time{};
    QString agent{};
    QString server{};
    QString tool{};
    Duration duration{};
    CallOutcome outcome = CallOutcome::Succeeded;
    Message cause{}; ///< Of a refusal or a failure.

    bool operator==(const CallRecord &) const = default;
};

/// Empty unless the person had opted in.
struct CallPayload
{
    QString arguments{};
    QString result{};
};

struct CallTally
{
    qint64 calls = 0;
    qint64 failures = 0;
};

struct Activity
{
    QList<CallRecord> calls{};  ///< The latest limits::listedCalls, newest first.
    QList<CallTally> periods{}; ///< Of all that match, oldest first.
};

struct ReadActivity
{
    using Reply = Activity;
    QDateTime from{};
    Duration period = std::chrono::hours(1);
    int periods = 24;
    QString search{}; ///< In the agent, the server or the tool.
    bool onlyFailures = false;
};

struct ReadCallPayload
{
    using Reply = CallPayload;
    qint64 id = 0;
};

struct ToolUse
{
    QString server{};
    QString tool{};
    qint64 calls = 0;
};

struct CountCalls
{
    using Reply = QList<ToolUse>;
};

} // namespace patchbay
