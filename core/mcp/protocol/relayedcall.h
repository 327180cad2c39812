#pragma once

#include "core/api/commands/commands.h"
#include "core/base/bytes/rawjson.h"

/// What the gateway and the engine say to each other about an agent's request. Payloads stay bytes.
namespace patchbay {

struct RelayedRequest
{
    QString server;
    std::string method;
    QString tool{}; ///< For `tools/call`, in place of the name in the parameters.
    RawObject params{};
    ClientContext client{};
    QByteArray roots{};             ///< In a session that several agents share: the roots that this one has just given.
    bool comesFromModel = false;    ///< Through a search tool, so it cannot be the call of a page.
    bool needsReadOnlyTool = false; ///< The user may have let the agent make this call unasked, because it only reads.
};

struct RelayedReply
{
    RawObject result{};
    RawJson refusal{}; ///< A JSON-RPC error, in place of a result.
};

struct CallListener
{
    /// It must not destroy the call.
    std::function<void(const Progress &)> progressed;
    /// Called once, unless the call is destroyed first. It may destroy the call.
    Callback<RelayedReply> finished;
};

/// A request on its way to a server. Destroying it cancels the request.
class PendingCall
{
public:
    PendingCall() = default;
    virtual ~PendingCall() = default;
    Q_DISABLE_COPY_MOVE(PendingCall)

    /// It may be over before this returns.
    virtual void start() = 0;
};

} // namespace patchbay
