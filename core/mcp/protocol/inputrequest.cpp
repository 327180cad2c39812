#include "core/mcp/protocol/inputrequest.h"

#include "core/base/text.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {

namespace {

constexpr qsizetype maxMessageLength = 10'000;

QString conversationIn(const Json &params)
{
    QStringList turns{textOf(member(params, "systemPrompt"))};
    for (const Json &message : member(params, "messages")) {
        const Json &content = member(message, "content");
        for (const Json &part : content.is_array() ? content : Json::array({content}))
            turns.append(textOf(member(message, "role")) + ": "
                         + (part.contains("text") ? textOf(part["text"]) : u'[' + textOf(member(part, "type")) + u']'));
    }
    return turns.join("\n\n").trimmed();
}

} // namespace

InputReply refusalOf(const InputRequest &request, const QString &reason)
{
    constexpr int userRejected = -1;
    if (request.isElicitation())
        return {{{"action", "decline"}}};
    if (request.isForRoots())
        return {{{"roots", Json::array()}}};
    return {.error = rpc::error(userRejected, reason)};
}

InputReply cancellationOf(const InputRequest &request, const QString &reason)
{
    return request.isElicitation() ? InputReply{{{"action", "cancel"}}} : refusalOf(request, reason);
}

InputReply rootsReply(const QByteArray &roots)
{
    const Result<Json> json = parseJson(roots);
    return json ? InputReply{*json} : refusalOf({"roots/list", {}}, {});
}

InputQuestion questionFor(const InputRequest &request)
{
    if (request.isSampling()) {
        return {.message = withoutControls(conversationIn(request.params).right(maxMessageLength)),
                .schema = R"({"type": "object", "properties": {"reply": {"type": "string"}}, "required": ["reply"]})",
                .wantsModel = true};
    }
    const QString message = withoutControls(textOf(member(request.params, "message")).left(maxMessageLength));
    if (member(request.params, "mode") == "url")
        return {.message = message, .link = textOf(member(request.params, "url"))};
    return {message, dumpJson(member(request.params, "requestedSchema"))};
}

InputReply replyFor(const InputRequest &request, const InputAnswer &answer)
{
    const Result<Json> given = parseJson(answer.content);
    const bool isAccepted = answer.action == InputAnswer::Action::Accept && given;
    if (request.isSampling() && isAccepted)
        return {{{"role", "assistant"},
                 {"content", {{"type", "text"}, {"text", textOf(member(*given, "reply"))}}},
                 {"model", "person"},
                 {"stopReason", "endTurn"}}};
    if (request.isSampling() || answer.action == InputAnswer::Action::Decline)
        return refusalOf(request, "User rejected sampling request");
    if (!isAccepted || member(request.params, "mode") == "url")
        return {{{"action", isAccepted ? "accept" : "cancel"}}};

    Json content = Json::object();
    for (const auto &[name, property] : member(member(request.params, "requestedSchema"), "properties").items()) {
        const Json &value = member(*given, name).is_null() ? member(property, "default") : member(*given, name);
        if (!value.is_null())
            content[name] = value;
    }
    return {{{"action", "accept"}, {"content", std::move(content)}}};
}

} // namespace patchbay
