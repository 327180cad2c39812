#pragma once

#include "core/base/clock.h"
#include "core/base/limits.h"
#include "core/base/message.h"

#include <QDateTime>
#include <QStringList>

#include <optional>

/// The Host's history of the tool calls that went through Patchbay.
namespace patchbay {

enum class CallOutcome { Succeeded, ToolError, InputRequired, Refused, Failed, Cancelled };

void serialize(auto &wire, CallOutcome)
{
    using enum CallOutcome;
    wire("Succeeded", Succeeded, "ToolError", ToolError, "InputRequired", InputRequired, "Refused", Refused, "Failed",
         Failed, "Cancelled", Cancelled);
}

/// As the history stores them and an export has them, in the order of CallOutcome.
inline const QStringList &callOutcomeNames()
{
    static const QStringList names{"succeeded", "tool-error", "input-required", "refused", "failed", "cancelled"};
    return names;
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
    Message cause{}; ///< Why it did not succeed, with secrets masked. The first release kept none for a ToolError.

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

/// The calls of one tool, or of one agent.
struct CallTotal
{
    QString agent{};
    QString server{};
    QString tool{};
    CallTally tally{};
    Duration totalDuration{};
    Duration medianDuration{};
    QDateTime lastCall{};

    void serialize(auto &wire)
    {
        wire("agent", agent, "server", server, "tool", tool, "tally", tally, "totalDuration", totalDuration,
             "medianDuration", medianDuration, "lastCall", lastCall);
    }
};

struct Activity
{
    QList<CallRecord> calls{};  ///< The first of those that match, in the order that was asked for.
    QList<CallTally> periods{}; ///< Of all that match, oldest first.
    QList<CallTotal> totals{};  ///< Of all that match: the limits::listedCallTotals with the most calls.

    CallTally tally() const
    {
        CallTally sum;
        for (const CallTally &period : periods)
            sum = {sum.calls + period.calls, sum.failures + period.failures};
        return sum;
    }
    void serialize(auto &wire) { wire("calls", calls, "periods", periods, "totals", totals); }
};

/// Lists the latest limits::listedCalls, newest first.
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

enum class CallOrder { Newest, Oldest, Slowest, Fastest };

void serialize(auto &wire, CallOrder)
{
    using enum CallOrder;
    wire("Newest", Newest, "Oldest", Oldest, "Slowest", Slowest, "Fastest", Fastest);
}

enum class CallGrouping { None, ByTool, ByAgent };

void serialize(auto &wire, CallGrouping)
{
    using enum CallGrouping;
    wire("None", None, "ByTool", ByTool, "ByAgent", ByAgent);
}

/// ReadActivity with more choices. It is a command of its own, since an older engine would ignore them.
struct QueryActivity
{
    using Reply = Activity;
    static constexpr auto wireName = "QueryActivity";
    ReadActivity scope{};
    QString server{}; ///< With `tool`, the exact names of one tool. Empty for all.
    QString tool{};
    CallOrder order = CallOrder::Newest;
    CallGrouping grouping = CallGrouping::None;
    qsizetype limit = limits::listedCalls; ///< At most limits::exportedCalls.

    void serialize(auto &wire)
    {
        wire("scope", scope, "server", server, "tool", tool, "order", order, "grouping", grouping, "limit", limit);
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

struct ToolUsage
{
    QList<ToolUse> uses{};
    /// How far back the oldest of those calls lies, and at most 30 days. Nothing if there is none.
    std::optional<Duration> reach{};
    void serialize(auto &wire) { wire("uses", uses, "reach", reach); }
};

/// Which tools were called in the last 30 days. The sender's own calls, such as a window's test runs, do not count.
/// It fails while the history cannot be written, since calls would be missing.
struct ReadToolUsage
{
    using Reply = ToolUsage;
    static constexpr auto wireName = "ReadToolUsage";
};

} // namespace patchbay
