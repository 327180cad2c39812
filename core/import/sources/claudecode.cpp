#include "core/config/filter/toolfilter.h"
#include "core/import/sources/translators.h"

#include <QDir>
#include <QRegularExpression>

namespace patchbay {

namespace {

/// An item of `allowedMcpServers` or `deniedMcpServers`.
bool isListedServer(const Translation &server, const YamlValue &item)
{
    if (item.contains("serverUrl"))
        return Glob(item["serverUrl"].toText()).matches(server.rest["url"].toText());
    if (item.contains("serverCommand"))
        return textsIn(item["serverCommand"]) == textsIn(server.rest["command"]) + textsIn(server.rest["args"]);
    return item["serverName"].toText() == server.name;
}

bool isSwitchedOffBy(const Translation &server, const YamlValue &settings)
{
    const auto lists = [&](const char *key) {
        return std::ranges::any_of(settings[key].items(),
                                   [&](const YamlValue &item) { return isListedServer(server, item); });
    };
    const bool isFromMcpJson = !server.file.project.isEmpty() || !server.file.isAgentsOwn();
    return textsIn(settings["disabledMcpServers"]).contains(server.name)
           || (isFromMcpJson && textsIn(settings["disabledMcpjsonServers"]).contains(server.name))
           || lists("deniedMcpServers") || (settings["allowedMcpServers"].isList() && !lists("allowedMcpServers"));
}

/// Whether a hook's matcher may pick some of the server's tools, and is not sure to pick them behind Patchbay.
bool isTiedToServer(const QString &matcher, const QString &server)
{
    const QString prefix = "mcp__" + nameForModels(server);
    const QRegularExpression pattern(matcher);
    const auto match = [&](const QString &start) {
        return pattern.match(start, 0, QRegularExpression::PartialPreferCompleteMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
    };
    if (matcher.contains(prefix) || !matcher.contains("mcp__") || !pattern.isValid())
        return matcher.contains(prefix);
    const QRegularExpressionMatch own = match(prefix + "__");
    return (own.hasMatch() || own.hasPartialMatch()) && !match("mcp__patchbay__").hasMatch();
}

void applyClaudeSettings(Translation &server, const YamlValue &settings)
{
    server.isOff |= isSwitchedOffBy(server, settings);
    server.tools.block(patternsOfPermissions(server, settings["permissions"]["deny"]));
    server.tools.ask(patternsOfPermissions(server, settings["permissions"]["ask"]));
    server.keepIfOnlyPatchbayIsApproved(std::bind_front(allowsWholeServer, settings["permissions"]["allow"]));
    if (settings["allowedMcpServers"].isList())
        server.keepAsPatchbayIsBlocked();
    // A hook picks its tools by their names, which change behind Patchbay.
    for (const YamlValue &hook : settings["hooks"]["PreToolUse"].items()) {
        if (isTiedToServer(hook["matcher"].toText(), server.name))
            server.keepForRule("hooks.PreToolUse");
    }
}

void applyClaudeProject(Translation &server, const QString &project, const YamlValue &userConfig)
{
    applyClaudeSettings(server, userConfig["projects"][project]);
    for (const char *file : {"/.claude/settings.json", "/.claude/settings.local.json"})
        applyClaudeSettings(server, server.companion(project + file));
}

/// `$CLAUDE_CONFIG_DIR` holds both files; otherwise the settings are in a folder beside the config.
QString claudeSettingsFile(const SourceFile &file)
{
    const QDir folder = QFileInfo(file.userConfig).dir();
    return folder == QDir(file.userHome) || folder.exists(".claude") ? ".claude/settings.json" : "settings.json";
}

} // namespace

QStringList patternsOfPermissions(Translation &server, const YamlValue &rules)
{
    const QString whole = "mcp__" + nameForModels(server.name);
    QStringList patterns;
    for (const QString &rule : textsIn(rules)) {
        const QString tool = rule.section(u'(', 0, 0).trimmed().replace("mcp__" + server.name, whole);
        const QStringList matched = tool == whole ? QStringList{"*"} : patternsAfterPrefix(tool, whole + "__");
        if (!matched.isEmpty() && rule.contains(u'('))
            server.keepForRule(tool + "(…)");
        patterns += matched;
    }
    return patterns;
}

bool allowsWholeServer(const YamlValue &rules, const QString &server)
{
    const QString whole = "mcp__" + nameForModels(server);
    return std::ranges::any_of(textsIn(rules), [&](const QString &rule) {
        return rule == whole || (rule.endsWith(u'*') && (whole + "__").startsWith(rule.chopped(1)));
    });
}

void translateClaudeCode(Translation &server)
{
    server.takeTimeout("timeout", "timeout", server.file.isAgentsOwn() ? TimeUnit::Milliseconds : TimeUnit::Unknown);
    if (server.rest["oauth"].contains("callbackPort"))
        server.put("oauth", "redirect_host", YamlValue::text("localhost"));
    translateOAuth(server, "oauth");

    applyClaudeSettings(server, server.file.document);
    applyClaudeSettings(server, server.besideUserConfig(claudeSettingsFile(server.file)));
    const YamlValue userConfig = server.settings().first();
    if (!server.project.isEmpty()) {
        applyClaudeProject(server, server.project, userConfig);
        return;
    }
    // One entry serves every project here, so the limits of each apply to all.
    for (const QString &project : userConfig["projects"].keys()) {
        if (!server.mustStay && userConfig["projects"][project]["mcpServers"].contains(server.name))
            server.mustStay = Message::tr("The project %1 has a server of the same name in its place.").arg(project);
        const auto before = std::pair(server.isOff, server.tools.toFilter());
        applyClaudeProject(server, project, userConfig);
        if (before != std::pair(server.isOff, server.tools.toFilter()))
            server.keepInAgent(
                Message::tr("It is disabled or limited in the project %1. In Patchbay that applies to all projects.")
                    .arg(project));
    }
}

} // namespace patchbay
