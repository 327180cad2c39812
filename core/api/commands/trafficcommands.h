#pragma once

#include "core/base/clock.h"
#include "core/base/message.h"

#include <QList>

#include <optional>

namespace patchbay {

/// The Host's record of what went to and from a server. It is kept in memory only.

enum class TrafficKind { Request, Notification, ServerRequest, ServerNotification, Http, SignIn };
enum class TrafficOutcome { Delivered, Pending, Succeeded, Failed, Cancelled };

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
};

struct TrafficPage
{
    QList<TrafficEntry> entries{}; ///< Oldest first.
    quint64 oldestKept = 0;
    quint64 revision = 0;
};

/// Answers as soon as there are entries that have come or changed since that revision.
struct AwaitTraffic
{
    using Reply = TrafficPage;
    QString server;
    std::optional<quint64> revision{}; ///< Without one it answers at once, with all that is kept.
};

} // namespace patchbay
