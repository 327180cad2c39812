#pragma once

#include "core/api/commands/agentcommands.h"
#include "core/api/commands/sessioncommands.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <memory>

namespace patchbay {

/// One request of an agent. It is answered once, or cancelled, and after that says nothing more.
class IncomingRequest
{
public:
    using Outlet = std::function<void(const SessionFrame &)>;

    /// `outlet` must last until the request is over.
    IncomingRequest(quint64 number, const RpcMessage &message, const Outlet &outlet);

    const RawJson id;
    const std::string method;
    const RawJson subject; ///< The name, URI or task id in the parameters, as the agent gave it.
    RawObject params;
    RawObject meta; ///< Its `_meta`.
    ClientContext client;
    bool isResumed = false;
    /// Set for a call that came through one of the search tools.
    struct Indirect
    {
        bool needsReadOnlyTool = false;
        QString ifUnavailable{}; ///< In place of an error that would tell a hidden tool from one that does not exist.
    };
    std::optional<Indirect> indirect;
    std::function<void()> onCancelled;

    bool isOver() const { return m_isOver; }
    /// A notification or a request that belongs to this request.
    void send(const QByteArray &message);
    /// `result` is JSON text that suits the agent's era.
    void succeedWith(const SharedBytes &result) { end(SessionFrame::Kind::Result, result); }
    void succeed(Json result);
    /// A tool's result that is one piece of text.
    void succeedWithText(const QString &text, bool isError = false);
    void fail(const RawJson &error);
    void fail(int code, const QString &message, const Json &data = {});
    /// For a request that lacks what every one must have.
    void reject(const QString &message);
    void cancel();

private:
    void end(SessionFrame::Kind kind, const SharedBytes &bytes);

    quint64 m_number;
    const Outlet &m_outlet;
    bool m_isOver = false;
};

using IncomingPtr = std::shared_ptr<IncomingRequest>;

} // namespace patchbay
