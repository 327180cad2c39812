#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"

#include <QList>

#include <optional>

namespace patchbay {

/// The Host's record of what went to and from a server. It is kept in memory only.

enum class TrafficKind { Request, Notification, ServerRequest, ServerNotification, Http, SignIn };

void serialize(auto &wire, TrafficKind)
{
    using enum TrafficKind;
    wire("Request", Request, "Notification", Notification, "ServerRequest", ServerRequest, "ServerNotification",
         ServerNotification, "Http", Http, "SignIn", SignIn);
}
enum class TrafficOutcome { Delivered, Pending, Succeeded, Failed, Cancelled };

void serialize(auto &wire, TrafficOutcome)
{
    using enum TrafficOutcome;
    wire("Delivered", Delivered, "Pending", Pending, "Succeeded", Succeeded, "Failed", Failed, "Cancelled", Cancelled);
}

/// A request with its reply, or a notification.
struct TrafficEntry
{
    quint64 number = 0; ///< Counts from 1 for each server.
    qint64 time = 0;    ///< Milliseconds since the Unix epoch.
    TrafficKind kind = TrafficKind::Request;
    QString title{};
    TrafficOutcome outcome = TrafficOutcome::Pending;
    std::optional<Duration> elapsed{};
    QString request{};
    QString reply{};
    Message failure{};  ///< Why there is no reply.
    bool isCut = false; ///< Only the start of the request or the reply was kept.

    void serialize(auto &wire)
    {
        wire("number", number, "time", time, "kind", kind, "title", title, "outcome", outcome, "elapsed", elapsed,
             "request", request, "reply", reply, "failure", failure, "isCut", isCut);
    }
};

struct TrafficPage
{
    QList<TrafficEntry> entries{}; ///< Oldest first.
    quint64 oldestKept = 0;
    quint64 revision = 0;
    void serialize(auto &wire) { wire("entries", entries, "oldestKept", oldestKept, "revision", revision); }
};

/// Answers as soon as there are entries that have come or changed since that revision.
struct AwaitTraffic
{
    using Reply = TrafficPage;
    static constexpr auto wireName = "AwaitTraffic";
    QString server;
    std::optional<quint64> revision{}; ///< Without one it answers at once, with all that is kept.
    void serialize(auto &wire) { wire("server", server, "revision", revision); }
};

} // namespace patchbay
