#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"

#include <QDateTime>
#include <QList>

/// The Host's history of the tool calls that went through Patchbay.
namespace patchbay {

enum class CallOutcome { Succeeded, ToolError, InputRequired, Refused, Failed, Cancelled };

void serialize(auto &wire, CallOutcome)
{
    using enum CallOutcome;
    wire("Succeeded", Succeeded, "ToolError", ToolError, "InputRequired", InputRequired, "Refused", Refused, "Failed",
         Failed, "Cancelled", Cancelled);
}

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
    void serialize(auto &wire)
    {
        wire("id", id, "time", time, "agent", agent, "server", server, "tool", tool, "duration", duration, "outcome",
             outcome, "cause", cause);
    }
};

/// Empty unless the user had opted in.
struct CallPayload
{
    QString arguments{};
    QString result{};
    void serialize(auto &wire) { wire("arguments", arguments, "result", result); }
};

struct CallTally
{
    qint64 calls = 0;
    qint64 failures = 0;
    void serialize(auto &wire) { wire("calls", calls, "failures", failures); }
};

struct Activity
{
    QList<CallRecord> calls{};  ///< The latest limits::listedCalls, newest first.
    QList<CallTally> periods{}; ///< Of all that match, oldest first.
    void serialize(auto &wire) { wire("calls", calls, "periods", periods); }
};

struct ReadActivity
{
    using Reply = Activity;
    static constexpr auto wireName = "ReadActivity";
    QDateTime from{};
    Duration period = std::chrono::hours(1);
    int periods = 24;
    QString search{}; ///< In the agent, the server or the tool.
    bool onlyFailures = false;
    QString agent{}; ///< Its exact name. Empty for all.

    void serialize(auto &wire)
    {
        wire("from", from, "period", period, "periods", periods, "search", search, "onlyFailures", onlyFailures,
             "agent", agent);
    }
};

struct ReadCallPayload
{
    using Reply = CallPayload;
    static constexpr auto wireName = "ReadCallPayload";
    qint64 id = 0;
    void serialize(auto &wire) { wire("id", id); }
};

struct ToolUse
{
    QString server{};
    QString tool{};
    qint64 calls = 0;
    void serialize(auto &wire) { wire("server", server, "tool", tool, "calls", calls); }
};

struct CountCalls
{
    using Reply = QList<ToolUse>;
    static constexpr auto wireName = "CountCalls";
};

} // namespace patchbay
