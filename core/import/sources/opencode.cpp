#include "core/import/sources/translators.h"

namespace patchbay {

namespace {

ToolRules::Decision openCodeDecision(const YamlValue &action)
{
    using enum ToolRules::Decision;
    if (action.toText() == "allow" || action.toBool() == true)
        return Allow;
    return action.toText() == "ask" ? Ask : Deny;
}

/// `tools` is the older form of `permission`, and comes first. The last rule that matches wins.
void applyOpenCodeRules(ToolRules &rules, const YamlValue &settings, const QString &server)
{
    for (const YamlValue &section : {settings["tools"], settings["permission"]}) {
        if (!section.toText().isEmpty())
            rules.decide({"*"}, openCodeDecision(section));
        for (qsizetype i = 0; i < section.keys().size(); ++i) {
            // A map holds rules about a call's subject, which for an MCP tool is always `*`.
            const YamlValue &value = section.items()[i];
            if (const YamlValue action = value.isMap() ? value["*"] : value; !action.isNull())
                rules.decide(patternsAfterPrefix(section.keys()[i], nameForModels(server) + u'_'),
                             openCodeDecision(action));
        }
    }
}

/// `mode` is one of OpenCode's own agents, such as `build` or `plan`.
ToolRules openCodeRules(const QList<YamlValue> &settings, const QString &server, const QString &mode)
{
    ToolRules rules;
    for (const YamlValue &layer : settings)
        applyOpenCodeRules(rules, layer, server);
    for (const YamlValue &layer : settings)
        applyOpenCodeRules(rules, layer["agent"][mode], server);
    return rules;
}

/// OpenCode merges all of these, where the later wins.
QList<YamlValue> openCodeSettings(Translation &server)
{
    QList<YamlValue> settings;
    for (const char *file : {"config.json", "opencode.json", "opencode.jsonc"}) {
        if (!server.file.project.isEmpty() || !server.file.path.endsWith(u'/' + QString(file)))
            settings.append(server.besideUserConfig(file));
        else
            settings.append(server.file.document);
    }
    if (!settings.contains(server.file.document) || !server.file.project.isEmpty())
        settings.append(server.file.document);
    return settings;
}

} // namespace

void translateOpenCode(Translation &server)
{
    // An entry with only a switch is about a server that is defined elsewhere.
    server.isServer = server.rest.keys() != QStringList{"enabled"};
    const QList<YamlValue> settings = openCodeSettings(server);
    QString usualMode = "build";
    QStringList modes;
    YamlValue enabled;
    for (const YamlValue &layer : settings) {
        usualMode = textsIn(layer["default_agent"]).value(0, usualMode);
        modes += layer["agent"].keys();
        if (const YamlValue given = layer["mcp"][server.name]["enabled"]; !given.isNull())
            enabled = given;
    }
    server.isOff |= enabled.toBool() == false;
    server.takeSwitch();

    if (server.rest["command"].isList()) {
        const QList<YamlValue> words = server.take("command").items();
        server.entry.set("command", words.value(0));
        server.entry.set("args", YamlValue::list(words.mid(1) + server.take("args").items()));
    }
    server.move("environment", "env");
    server.takeTimeout("timeout", "timeout", TimeUnit::Milliseconds);
    translateOAuth(server, "oauth");

    const ToolRules usual = openCodeRules(settings, server.name, usualMode);
    server.tools.narrowBy(usual);
    for (const QString &mode : modes) {
        // A rule for every tool, such as `*`, goes on working behind Patchbay.
        const ToolRules::Filter inMode = openCodeRules(settings, server.name, mode).toFilter();
        if (inMode != usual.toFilter()
            && !(inMode.hidesAll() && openCodeRules(settings, "patchbay", mode).toFilter().hidesAll()))
            server.keepForRule("agent." + mode);
    }
    if (openCodeRules(settings, "patchbay", usualMode).toFilter().hidesAll())
        server.keepAsPatchbayIsBlocked();
}

} // namespace patchbay
