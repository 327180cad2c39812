#include "core/config/filter/toolfilter.h"
#include "core/import/sources/translators.h"

#include <QDir>

namespace patchbay {

namespace {

/// Qwen Code began as a fork of Gemini CLI, and their entries are still alike.
void takeGeminiEntry(Translation &server)
{
    if (server.rest.contains("httpUrl")) {
        server.move("httpUrl", "url");
        server.rest.remove("type");
    }
    server.takeTimeout("timeout", "timeout",
                       server.rest["timeout"].toNumber() < 1000 && !server.file.isAgentsOwn() ? TimeUnit::Unknown
                                                                                              : TimeUnit::Milliseconds);
    // It only says whether the agent asks before a call. Hermes trusts a server unless it is told not to.
    server.rest.remove("trust");
    server.keepIfOnlyPatchbayIsApproved(
        [&](const QString &name) { return server.file.document["mcpServers"][name]["trust"].toBool() == true; });
    translateOAuth(server, "oauth");
    if (server.rest["includeTools"].isList()) {
        QStringList names = textsIn(server.take("includeTools"));
        for (QString &name : names)
            name = name.section(u'(', 0, 0);
        server.tools.allowOnly(patternsForNames(names));
    }
    server.takeBlockList("excludeTools");
}

void applyServerLists(Translation &server, const YamlValue &settings, bool readsPatterns)
{
    const auto lists = [&](const YamlValue &names, const QString &name, bool isLenient) {
        return std::ranges::any_of(textsIn(names), [&](const QString &listed) {
            return listed == name || (readsPatterns && Glob(listed).matches(name))
                   || (isLenient && listed.trimmed().compare(name, Qt::CaseInsensitive) == 0);
        });
    };
    // The second of each pair is the older spelling.
    for (const YamlValue &allowed : {settings["mcp"]["allowed"], settings["allowMCPServers"]}) {
        server.isOff |= !allowed.isNull() && !lists(allowed, server.name, false);
        // Connecting adds Patchbay to Qwen Code's list.
        if (!readsPatterns && !allowed.isNull() && !lists(allowed, "patchbay", false))
            server.keepAsPatchbayIsBlocked();
    }
    for (const YamlValue &excluded : {settings["mcp"]["excluded"], settings["excludeMCPServers"]})
        server.isOff |= lists(excluded, server.name, !readsPatterns);
}

/// By the name that the model sees now, or saw in earlier versions.
QStringList geminiPatterns(const Translation &server, const QString &rule)
{
    const QString name = nameForModels(server.name);
    const QString spelled = QString(rule).replace(server.name, name);
    return patternsAfterPrefix(spelled, "mcp_" + name + u'_') + patternsAfterPrefix(spelled, name + "__");
}

void applyGeminiExclusions(Translation &server, const YamlValue &settings)
{
    for (const QString &rule : textsIn(settings["tools"]["exclude"]) + textsIn(settings["excludeTools"])) {
        const QStringList patterns = geminiPatterns(server, rule);
        // A bare name hides that tool of every server.
        const bool isBare = !rule.startsWith("mcp_") && !rule.contains("__") && !rule.contains(u'(');
        server.tools.block(patterns.isEmpty() && isBare ? QStringList{rule} : patterns);
    }
}

QStringList patternsOfPolicy(const Translation &server, const YamlValue &rule)
{
    const QStringList tools = rule.contains("toolName") ? textsIn(rule["toolName"]) : QStringList{"*"};
    if (const QString owner = rule["mcpName"].toText(); !owner.isEmpty())
        return owner == "*" || owner == server.name ? tools : QStringList();
    QStringList patterns;
    for (const QString &tool : tools)
        patterns += geminiPatterns(server, tool);
    return patterns;
}

QList<YamlValue> geminiPolicies(Translation &server)
{
    QList<YamlValue> rules;
    if (!server.file.isAgentsOwn())
        return rules;
    const QDir folder(QFileInfo(server.file.userConfig).dir().filePath("policies"));
    for (const QString &file : folder.entryList({"*.toml"}, QDir::Files))
        rules += server.companion(folder.filePath(file))["rule"].items();
    // The highest priority wins, and of two equal ones here the stricter.
    std::ranges::stable_sort(rules, {}, [](const YamlValue &rule) {
        return std::pair(rule["priority"].toNumber().value_or(0),
                         QStringList{"allow", "ask_user", "deny"}.indexOf(rule["decision"].toText()));
    });
    return rules;
}

void applyGeminiPolicies(Translation &server)
{
    using enum ToolRules::Decision;
    static const QStringList plainKeys{"toolName",    "mcpName",      "decision", "priority",
                                       "denyMessage", "deny_message", "name"};
    ToolRules policies;
    for (const YamlValue &rule : geminiPolicies(server)) {
        const QStringList patterns = patternsOfPolicy(server, rule);
        const QString decision = rule["decision"].toText();
        const bool hasConditions =
            !std::ranges::all_of(rule.keys(), [](const QString &key) { return plainKeys.contains(key); });
        if (patterns.isEmpty() || (hasConditions && decision == "allow"))
            continue;
        if (hasConditions)
            server.keepForRule("policies/*.toml");
        if (decision == "deny" && patterns.contains("*") && rule["mcpName"].toText() != server.name)
            server.keepAsPatchbayIsBlocked();
        if (decision == "allow")
            policies.decide(patterns, Allow);
        else if (decision == "ask_user" && hasConditions)
            policies.ask(patterns);
        else
            policies.decide(patterns, decision == "ask_user" ? Ask : Deny);
    }
    server.tools.narrowBy(policies);
}

void applyQwenPermissions(Translation &server, const YamlValue &settings)
{
    for (const YamlValue &rules :
         {settings["permissions"]["deny"], settings["tools"]["exclude"], settings["tools"]["disabled"]})
        server.tools.block(patternsOfPermissions(server, rules));
    server.tools.ask(patternsOfPermissions(server, settings["permissions"]["ask"]));
    server.keepIfOnlyPatchbayIsApproved(std::bind_front(allowsWholeServer, settings["permissions"]["allow"]));
}

} // namespace

void translateGemini(Translation &server)
{
    takeGeminiEntry(server);
    for (const YamlValue &settings : server.settings()) {
        applyServerLists(server, settings, false);
        applyGeminiExclusions(server, settings);
    }
    const YamlValue enablement = server.besideUserConfig("mcp-server-enablement.json");
    server.isOff |= enablement[server.name.trimmed().toLower()]["enabled"].toBool() == false;
    applyGeminiPolicies(server);
    // Text of this shape may as well be Qwen Code's.
    if (!server.file.isAgentsOwn()) {
        applyQwenPermissions(server, server.file.document);
        for (const QString &pattern : textsIn(server.file.document["mcp"]["excluded"]))
            server.isOff |= Glob(pattern).matches(server.name);
    }
}

void translateQwen(Translation &server)
{
    takeGeminiEntry(server);
    server.assumeSse();
    for (const YamlValue &settings : server.settings()) {
        applyServerLists(server, settings, true);
        applyQwenPermissions(server, settings);
    }
}

} // namespace patchbay
