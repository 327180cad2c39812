#pragma once

#include "core/api/commands/agentcommands.h"
#include "core/base/json.h"

#include <QObject>

#include <nlohmann/json.hpp>

namespace patchbay {

/// These give the bytes of a message. One with a null id is a notification.
QByteArray rpcMessage(const std::string &method, const Json &params, const Json &id = {});
QByteArray rpcErrorResponse(const Json &id, const Json &error);

/// One request of an agent. It is answered once, or cancelled, and then deletes itself.
class IncomingRequest : public QObject
{
    Q_OBJECT

public:
    /// What HTTP has statuses for, in the stateless era.
    enum class Outcome { Served, Malformed, NoSuchMethod };

    IncomingRequest(Json id, std::string method, Json params, QObject *parent);

    const Json id;
    const std::string method;
    const Json subject; ///< The name or URI in the parameters, as the agent gave it.
    Json params;
    ClientContext client;

    bool isOver() const { return m_isOver; }
    /// A notification or a request that belongs to this request.
    void send(const QByteArray &message);
    /// `result` is JSON text that suits the agent's era.
    void succeedWith(const QByteArray &result);
    void succeed(Json result);
    void fail(const Json &error, std::optional<Outcome> outcome = std::nullopt);
    void cancel();

signals:
    void sent(const QByteArray &message);
    void answered(const QByteArray &response, patchbay::IncomingRequest::Outcome outcome);
    void cancelled();

private:
    bool end();

    bool m_isOver = false;
};

} // namespace patchbay
