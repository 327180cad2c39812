#include "core/engine/tools/toolmending.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

using Kind = Json::value_t;

struct Field
{
    std::string_view parent; ///< Empty for a field of the tool itself.
    std::string_view key;
    Kind kind;
};

constexpr std::array fields = std::to_array<Field>({{"", "title", Kind::string},
                                                    {"", "description", Kind::string},
                                                    {"", "inputSchema", Kind::object},
                                                    {"", "outputSchema", Kind::object},
                                                    {"", "annotations", Kind::object},
                                                    {"", "execution", Kind::object},
                                                    {"", "icons", Kind::array},
                                                    {"", "_meta", Kind::object},
                                                    {"inputSchema", "properties", Kind::object},
                                                    {"inputSchema", "required", Kind::array},
                                                    {"outputSchema", "properties", Kind::object},
                                                    {"outputSchema", "required", Kind::array},
                                                    {"annotations", "title", Kind::string},
                                                    {"annotations", "readOnlyHint", Kind::boolean},
                                                    {"annotations", "destructiveHint", Kind::boolean},
                                                    {"annotations", "idempotentHint", Kind::boolean},
                                                    {"annotations", "openWorldHint", Kind::boolean}});

bool isMistyped(const Json &definition, const Field &field)
{
    const Json &holder = field.parent.empty() ? definition : member(definition, field.parent);
    const auto value = holder.find(field.key);
    return value != holder.end() && value->type() != field.kind;
}

} // namespace

std::optional<Json> mendedTool(const Json &definition)
{
    const auto isWrong = [&](const Field &field) { return isMistyped(definition, field); };
    if (std::ranges::none_of(fields, isWrong) && member(member(definition, "inputSchema"), "type") == "object")
        return std::nullopt;

    Json mended = definition;
    for (const Field &field : fields) {
        if (isWrong(field))
            (field.parent.empty() ? mended : mended[std::string(field.parent)]).erase(std::string(field.key));
    }
    mended["inputSchema"]["type"] = "object";
    return std::optional<Json>(std::in_place, std::move(mended));
}

} // namespace patchbay
