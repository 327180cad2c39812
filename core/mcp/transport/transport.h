#pragma once

#include "core/api/commands/servercommands.h"
#include "core/api/values/logline.h"
#include "core/net/http/httptypes.h"

#include <QObject>

namespace patchbay {

using RequestId = qint64;

/// One message on its way out.
struct Envelope
{
    QByteArray body;
    RequestId request = 0; ///< 0 for a notification or a response.
    HttpHeaders headers{};
};

/// Why a channel ended, or why no reply will come on it.
struct TransportFailure
{
    Error error;
    bool mayHaveArrived = true;
    std::optional<HttpResponse> response{}; ///< If the server refused with an HTTP status.
    bool hadSession = false;                ///< The refused request named a session.
};

/// Carries messages to and from one server. It knows no MCP method, and parses no JSON. Lives on the engine's thread.
class Transport : public QObject
{
    Q_OBJECT

public:
    virtual TransportKind kind() const = 0;

    /// Later emits opened() or broke(), never from within this call.
    virtual void open() = 0;
    /// Later emits closed(), once nothing of it is left: no process, no session.
    virtual void close() = 0;
    /// A request must be released later. Anything else later emits acknowledged().
    virtual void send(const Envelope &envelope) = 0;

    /// The request has been answered or given up. With `abort`, its stream is closed at once.
    virtual void release(RequestId /*request*/, bool /*abort*/) {}
    /// Tries to pick up a reply stream that ended early. If so, replyEnded() may come again.
    virtual bool resume(RequestId /*request*/) { return false; }
    /// After a handshake: `headers` go with whatever the transport sends by itself, and the server may now push.
    virtual void beginSession(const HttpHeaders & /*headers*/) {}
    virtual void forgetSession() {}

signals:
    void stagePassed(patchbay::Stage stage, const patchbay::Message &detail);
    void opened();
    /// `about` is the request on whose reply stream it came, or 0 if the transport cannot say.
    void received(const QByteArray &message, patchbay::RequestId about = 0);
    void wroteToStderr(const QString &line);
    /// No more messages will come in reply to this request, whether or not its response was among them.
    void replyEnded(patchbay::RequestId request, const patchbay::TransportFailure &fault);
    /// A notification or response has been taken, or refused.
    void acknowledged();
    void broke(const patchbay::TransportFailure &fault);
    void closed();
};

} // namespace patchbay
