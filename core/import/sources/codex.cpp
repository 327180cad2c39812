#include "core/import/sources/translators.h"

namespace patchbay {

namespace {

void takeCodexVariables(Translation &server)
{
    const auto reference = [](const YamlValue &variable) { return "${" + variable.toText() + u'}'; };
    server.move("http_headers", "headers");
    server.move("headers", "headers");
    if (const YamlValue variable = server.take("bearer_token_env_var"); !variable.isNull())
        server.put("headers", "Authorization", YamlValue::text("Bearer " + reference(variable)));
    const YamlValue headers = server.take("env_http_headers");
    for (const QString &header : headers.keys())
        server.put("headers", header, YamlValue::text(reference(headers[header])));
    const YamlValue variables = server.take("env_vars");
    for (const YamlValue &variable : variables.items()) {
        if (variable["source"].toText() == "remote")
            server.keepForValue("env_vars");
        else
            server.passVariable((variable.isMap() ? variable["name"] : variable).toText());
    }
}

void takeCodexApprovals(Translation &server)
{
    const QString usual = server.take("default_tools_approval_mode").toText();
    if (usual == "prompt")
        server.tools.ask({"*"});
    else if (usual == "writes")
        server.entry.set("trust", YamlValue::text("untrusted"));
    if (!server.rest["tools"].isMap())
        return;
    const YamlValue tools = server.take("tools");
    for (const QString &tool : tools.keys()) {
        const QString mode = tools[tool]["approval_mode"].toText();
        if (mode == "prompt" || mode == "writes")
            server.tools.ask(patternsForNames({tool}));
        if (tools[tool]["enabled"].toBool() == false)
            server.tools.block(patternsForNames({tool}));
    }
}

/// A project's file changes single keys of the user's entry, so that entry has to stay.
void applyCodexProjects(Translation &server)
{
    for (const QString &project : server.file.document["projects"].keys()) {
        const QString path = project + "/.codex/config.toml";
        const YamlValue own =
            path == server.file.path ? YamlValue() : server.companion(path)["mcp_servers"][server.name];
        if (!own.isMap())
            continue;
        server.isOff |= own["enabled"].toBool() == false;
        server.tools.block(patternsForNames(textsIn(own["disabled_tools"])));
        if (own["enabled_tools"].isList())
            server.tools.allowOnly(patternsForNames(textsIn(own["enabled_tools"])));
        server.keepInAgent(
            Message::tr("It is disabled or limited in the project %1. In Patchbay that applies to all projects.")
                .arg(project));
    }
}

} // namespace

void translateCodex(Translation &server)
{
    server.takeSwitch();
    server.takeTimeout("startup_timeout_sec", "connect_timeout", TimeUnit::Seconds);
    server.takeTimeout("startup_timeout_ms", "connect_timeout", TimeUnit::Milliseconds);
    server.takeTimeout("tool_timeout_sec", "timeout", TimeUnit::Seconds);
    server.takeAllowList("enabled_tools");
    server.takeBlockList("disabled_tools");
    takeCodexVariables(server);
    takeCodexApprovals(server);
    applyCodexProjects(server);
    server.keepIfOnlyPatchbayIsApproved([&](const QString &name) {
        return server.file.document["mcp_servers"][name]["default_tools_approval_mode"].toText() == "approve";
    });

    YamlValue oauth = server.take("oauth");
    for (const auto &[theirs, ours] : {std::pair("scopes", "scope"), std::pair("oauth_resource", "resource")}) {
        if (server.rest.contains(theirs))
            oauth.set(ours, server.take(theirs));
    }
    if (const YamlValue port = server.file.document["mcp_oauth_callback_port"];
        !port.isNull() && oauth.contains("client_id") && !oauth.contains("callback_port"))
        oauth.set("callback_port", port);
    server.rest.set("oauth", oauth);
    translateOAuth(server, "oauth");

    for (const char *key : {"experimental_environment", "environment_id"}) {
        if (const QString place = server.take(key).toText(); !place.isEmpty() && place != "local")
            server.withhold(Message::tr("Its agent runs it in a sandbox or on another machine, by “%1”.").arg(key));
    }
}

} // namespace patchbay
