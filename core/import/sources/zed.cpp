#include "core/import/sources/translators.h"

namespace patchbay {

namespace {

ToolRules::Filter applyZedProfile(ToolRules &rules, const YamlValue &agent, const QString &profile,
                                  const QString &server)
{
    using enum ToolRules::Decision;
    const YamlValue settings = agent["profiles"][profile];
    // Of the built-in profiles, only `write` has every server's tools.
    const bool hasAll = settings["enable_all_context_servers"].toBool().value_or(profile == "write");
    rules.decide({"*"}, hasAll ? Allow : Deny);
    const YamlValue tools = settings["context_servers"][server]["tools"];
    for (const QString &tool : tools.keys())
        rules.decide(patternsForNames({tool}), tools[tool].toBool() == true ? Allow : Deny);
    return rules.toFilter();
}

void applyZedProfiles(Translation &server, const YamlValue &agent)
{
    const QString usual = textsIn(agent["default_profile"]).value(0, "write");
    ToolRules rules;
    if (applyZedProfile(rules, agent, usual, "patchbay").hidesAll())
        server.keepAsPatchbayIsBlocked();
    applyZedProfile(rules, agent, usual, server.name);
    server.tools.narrowBy(rules);
    for (const QString &profile : agent["profiles"].keys()) {
        if (profile != usual && !agent["profiles"][profile]["context_servers"][server.name]["tools"].keys().isEmpty())
            server.keepForRule("agent.profiles." + profile);
    }
}

void applyZedPermissions(Translation &server, const YamlValue &permissions)
{
    const YamlValue tools = permissions["tools"];
    const QString prefix = "mcp:" + server.name + u':';
    QStringList permitted;
    for (const QString &key : tools.keys()) {
        if (!key.startsWith(prefix))
            continue;
        const QStringList patterns = patternsForNames({key.sliced(prefix.size())});
        const QString decision = tools[key]["default"].toText();
        if (decision == "deny" || !tools[key]["always_deny"].items().isEmpty())
            server.tools.block(patterns);
        if (decision == "confirm" || !tools[key]["always_confirm"].items().isEmpty())
            server.tools.ask(patterns);
        if (decision == "allow" || decision == "confirm")
            permitted += patterns;
    }
    if (permissions["default"].toText() == "deny") {
        server.tools.allowOnly(permitted);
        server.keepAsPatchbayIsBlocked();
    }
}

} // namespace

void translateZed(Translation &server)
{
    if (server.rest["command"].isMap()) {
        const YamlValue nested = server.take("command");
        for (const QString &key : nested.keys())
            server.rest.set(key == "path" ? "command" : key, nested[key]);
    }
    // The others belong to Zed's extensions, which know how to start them.
    server.isServer = !server.rest["command"].isNull() || !server.rest["url"].isNull();
    server.rest.remove("source");
    server.takeSwitch();
    // Earlier versions counted milliseconds.
    server.takeTimeout("timeout", "timeout",
                       server.rest["timeout"].toNumber() < 1000 ? TimeUnit::Seconds : TimeUnit::Unknown);
    translateOAuth(server, "oauth");

    // A project's settings have no `agent`.
    const YamlValue settings = server.settings().first();
    if (const YamlValue usual = settings["context_server_timeout"];
        usual.toDuration() && !server.entry.contains("timeout"))
        server.entry.set("timeout", usual);
    applyZedProfiles(server, settings["agent"]);
    applyZedPermissions(server, settings["agent"]["tool_permissions"]);
}

} // namespace patchbay
