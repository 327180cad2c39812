#include "core/protocol/elicitation.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace patchbay {

std::optional<InputQuestion> readElicitation(const Json &params)
{
    if (const Json &mode = member(params, "mode"); !mode.is_null() && mode != "form")
        return std::nullopt;
    return InputQuestion{withoutControls(textOf(member(params, "message")).left(10'000)),
                         dumpJson(member(params, "requestedSchema"))};
}

Json elicitationResult(const InputQuestion &question, const InputAnswer &answer)
{
    const Result<Json> schema = parseJson(question.schema);
    const Result<Json> given = parseJson(answer.content);
    if (answer.action != InputAnswer::Action::Accept || !schema || !given)
        return {{"action", answer.action == InputAnswer::Action::Decline ? "decline" : "cancel"}};

    Json content = Json::object();
    for (const auto &[name, property] : member(*schema, "properties").items()) {
        const Json &value = member(*given, name).is_null() ? member(property, "default") : member(*given, name);
        if (!value.is_null())
            content[name] = value;
    }
    return {{"action", "accept"}, {"content", std::move(content)}};
}

} // namespace patchbay
