#include "core/engine/tools/utilitytools.h"

namespace patchbay {
namespace {

Json definition(const char *name, const QString &description, Json properties = Json::object(),
                const char *required = nullptr)
{
    Json schema{{"type", "object"}, {"properties", std::move(properties)}};
    if (required)
        schema["required"] = Json::array({required});
    return {{"name", name},
            {"description", description},
            {"inputSchema", std::move(schema)},
            {"annotations", {{"readOnlyHint", true}}}};
}

Json property(const char *type, const char *description)
{
    return {{"type", type}, {"description", description}};
}

Json textContent(Json text)
{
    return {{"type", "text"}, {"text", std::move(text)}};
}

} // namespace

std::vector<UtilityTool> utilityTools(const QString &server)
{
    return {
        {UtilityKind::Resources,
         definition("list_resources", "Lists the resources of the MCP server " + server + u'.')},
        {UtilityKind::Resources, definition("read_resource", "Reads one resource of the MCP server " + server + u'.',
                                            {{"uri", property("string", "The resource's URI")}}, "uri")},
        {UtilityKind::Prompts, definition("list_prompts", "Lists the prompts of the MCP server " + server + u'.')},
        {UtilityKind::Prompts, definition("get_prompt", "Gets one prompt of the MCP server " + server + u'.',
                                          {{"name", property("string", "The prompt's name")},
                                           {"arguments", property("object", "Values for the prompt's arguments")}},
                                          "name")},
    };
}

Json structuredToolResult(Json value)
{
    Json result{{"content", Json::array({textContent(dumpJson(value).toStdString())})}};
    result["structuredContent"] = std::move(value);
    return result;
}

Json resourceToolResult(Json read)
{
    Json content = Json::array();
    for (Json &part : read["contents"]) {
        const Json &text = member(part, "text");
        content.push_back(text.is_string() ? textContent(text)
                                           : Json{{"type", "resource"}, {"resource", std::move(part)}});
    }
    return {{"content", std::move(content)}};
}

} // namespace patchbay
