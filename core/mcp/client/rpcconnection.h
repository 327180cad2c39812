#pragma once

#include "core/mcp/jsonrpc/messageparser.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/inputrequest.h"
#include "core/mcp/protocol/revisions.h"
#include "core/mcp/transport/transportfactory.h"

#include <nlohmann/json.hpp>

#include <map>

namespace patchbay {

/// Why a request has no result.
struct RpcFailure
{
    enum class Cause {
        Refused,     ///< A JSON-RPC error, or an HTTP status, or both.
        SessionLost, ///< Refused, because the server no longer knows the session.
        StreamBroke, ///< The reply was lost, but the connection may still work.
        Other,       ///< The connection is gone, or the request was given up.
    };

    Error error;
    Cause cause = Cause::Other;
    bool mayHaveArrived = false; ///< The server may have acted on it, with an unknown outcome.
    int httpStatus = 0;
    RawJson rpcError{}; ///< The JSON-RPC error object, if there was one.

    static RpcFailure of(const RawJson &rpcError);
    bool hasCode(int code) const { return rpcError["code"].toDouble() == code; }
};

using RpcResult = Result<RawObject, RpcFailure>;
using RpcCallback = Callback<RawObject, RpcFailure>;

/// The client's end of JSON-RPC over one transport. Each request is answered once, unless it is forgotten first.
/// It has no deadlines: those belong to whoever asks.
class RpcConnection : public Task
{
    Q_OBJECT

public:
    /// `traffic` may be null.
    RpcConnection(TransportPtr transport, TrafficLog *traffic);

    Transport &transport() { return *m_transport; }

    RequestId request(const std::string &method, const RawObject &params, const HttpHeaders &headers, RpcCallback done);
    /// Drops the callback, and closes the request's reply stream.
    void forget(RequestId id);
    void notify(const std::string &method, const RawJson &params = {});
    void respond(const RawJson &id, const InputReply &reply);
    /// For a request that the server has cancelled.
    void ignore(const RawJson &id);
    bool awaitsResponse(const RawJson &id) const { return m_serverRequests.contains(id.toByteArray()); }
    /// During requested() and notified(): the request of ours that the message belongs to, or 0 if the wire does not
    /// say.
    RequestId currentSubject() const { return m_subject; }

signals:
    /// The receiver must respond() or ignore().
    void requested(const patchbay::RawJson &id, const std::string &method, const patchbay::RawObject &params);
    void notified(const std::string &method, const patchbay::RawObject &params);
    /// Something arrived that is no JSON-RPC message, or answers nothing.
    void noise(const QString &text);
    /// Comes after every pending request has failed.
    void broke(const patchbay::RpcFailure &failure);

private:
    struct Pending
    {
        RpcCallback done;
        std::string method;
        TrafficLog::Note note{};
    };

    void stop() override;
    void send(const QByteArray &message, RequestId id, const HttpHeaders &headers);
    void onReceived(const QByteArray &bytes, RequestId about);
    void dispatch(const RpcMessage &message);
    void onRequest(const RpcMessage &request);
    void onResponse(const RpcMessage &response);
    void onNoise(const QByteArray &bytes, const std::optional<Error> &fault);
    void onReplyEnded(RequestId id, const TransportFailure &fault);
    void onBroken(const TransportFailure &fault);
    /// `response` is empty if there was none.
    void complete(RequestId id, RpcResult result, const SharedBytes &response = {});

    TransportPtr m_transport;
    TaskPtr<MessageParser> m_parser;
    QPointer<TrafficLog> m_traffic;
    std::map<RequestId, Pending> m_pending;
    std::map<QByteArray, TrafficLog::Note> m_serverRequests; ///< By their ids, as JSON.
    RequestId m_lastId = 0;
    RequestId m_subject = 0;

    std::optional<RpcFailure> m_broken;
};

} // namespace patchbay
