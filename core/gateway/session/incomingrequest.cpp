#include "core/gateway/session/incomingrequest.h"

namespace patchbay {

IncomingRequest::IncomingRequest(quint64 number, const RpcMessage &message, const Outlet &outlet)
    : id(message.id)
    , method(*message.method)
    , subject(message.params[method.starts_with("resources/") ? "uri"
                             : method.starts_with("tasks/")   ? "taskId"
                                                              : "name"])
    , params(message.params)
    , meta(params["_meta"])
    , m_number(number)
    , m_outlet(outlet)
{}

void IncomingRequest::end(SessionFrame::Kind kind, const SharedBytes &bytes)
{
    onCancelled = {};
    if (!std::exchange(m_isOver, true))
        m_outlet({kind, m_number, bytes});
}

void IncomingRequest::send(const QByteArray &message)
{
    if (!m_isOver)
        m_outlet({SessionFrame::Kind::Message, m_number, message});
}

void IncomingRequest::succeed(Json result)
{
    if (client.isStateless)
        result.emplace("resultType", "complete");
    succeedWith(dumpJson(result));
}

void IncomingRequest::succeedWithText(const QString &text, bool isError)
{
    Json result{{"content", Json::array({{{"type", "text"}, {"text", text}}})}};
    if (isError)
        result["isError"] = true;
    succeed(std::move(result));
}

void IncomingRequest::fail(const RawJson &error)
{
    const double code = error["code"].toDouble();
    const bool isMalformed = code == rpc::invalidRequest || code == rpc::headerMismatch
                             || code == rpc::missingCapability || code == rpc::unsupportedVersion;
    end(isMalformed ? SessionFrame::Kind::Malformed : SessionFrame::Kind::Error, error.bytes());
}

void IncomingRequest::fail(int code, const QString &message, const Json &data)
{
    Json error = rpc::error(code, message);
    if (!data.is_null())
        error["data"] = data;
    fail(RawJson::of(error));
}

void IncomingRequest::reject(const QString &message)
{
    end(SessionFrame::Kind::Malformed, dumpJson(rpc::error(rpc::invalidParams, message)));
}

void IncomingRequest::cancel()
{
    m_isOver = true;
    if (const std::function<void()> callback = std::exchange(onCancelled, {}))
        callback();
}

} // namespace patchbay
