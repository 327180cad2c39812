#include "models/agents/agentsetup.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

using ConfigFormat = KnownAgent::Format;

/// The home is named unless it can only be the usual one: an agent may start us without the user's variables.
QStringList argumentsFor(const ConfigStatus &config, const QString &access, AgentSetup::Mode mode)
{
    QStringList arguments{"serve"};
    if (!access.isEmpty())
        arguments << "--agent" << access;
    if (mode == AgentSetup::Mode::Private)
        arguments << "--private";
    if (config.shortFile != "~/.hermes/config.yaml")
        arguments << "--home" << config.file.section(u'/', 0, -2);
    if (config.profile == "default" && config.profiles.size() > 1)
        arguments << "--profile" << config.profile;
    return arguments;
}

QString jsonFor(ConfigFormat format, const Json &entry)
{
    const char *key = format == ConfigFormat::VsCode     ? "servers"
                      : format == ConfigFormat::OpenCode ? "mcp"
                      : format == ConfigFormat::Zed      ? "context_servers"
                                                         : "mcpServers";
    return QString::fromUtf8(dumpJson({{key, {{"patchbay", entry}}}}, JsonLayout::Indented));
}

/// JSON's strings and lists are those of TOML and YAML too.
QString asLiteral(const Json &value)
{
    return QString::fromUtf8(dumpJson(value));
}

QString stdioText(ConfigFormat format, const QString &program, const QStringList &arguments)
{
    const QStringList words = QStringList{program} + arguments;
    const std::vector<QString> list(arguments.begin(), arguments.end());
    switch (format) {
    case ConfigFormat::ClaudeCode: {
        QString line = "claude mcp add --scope user patchbay --";
        for (const QString &word : words)
            line += u' ' + quotedForShell(word);
        return line;
    }
    case ConfigFormat::Codex:
        return "[mcp_servers.patchbay]\ncommand = " + asLiteral(program) + "\nargs = " + asLiteral(list);
    case ConfigFormat::Goose:
        return "extensions:\n  patchbay:\n    name: patchbay\n    type: stdio\n    enabled: true\n    cmd: "
               + asLiteral(program) + "\n    args: " + asLiteral(list);
    case ConfigFormat::OpenCode:
        return jsonFor(format, {{"type", "local"}, {"command", std::vector<QString>(words.begin(), words.end())}});
    case ConfigFormat::VsCode:
        return jsonFor(format, {{"type", "stdio"}, {"command", program}, {"args", list}});
    default:
        return jsonFor(format, {{"command", program}, {"args", list}});
    }
}

/// Empty for an agent whose way to write that is not known.
QString httpText(ConfigFormat format, const QString &url, const QString &token)
{
    const QString authorization = "Bearer " + token;
    const Json headers{{"Authorization", authorization}};
    switch (format) {
    case ConfigFormat::Codex:
        return "[mcp_servers.patchbay]\nurl = " + asLiteral(url)
               + "\nhttp_headers = { Authorization = " + asLiteral(authorization) + " }";
    case ConfigFormat::ClaudeCode:
    case ConfigFormat::Copilot:
    case ConfigFormat::VsCode:
        return jsonFor(format, {{"type", "http"}, {"url", url}, {"headers", headers}});
    case ConfigFormat::OpenCode:
        return jsonFor(format, {{"type", "remote"}, {"url", url}, {"headers", headers}});
    case ConfigFormat::Gemini:
    case ConfigFormat::Qwen:
        return jsonFor(format, {{"httpUrl", url}, {"headers", headers}});
    case ConfigFormat::Cursor:
        return jsonFor(format, {{"url", url}, {"headers", headers}});
    default:
        return {};
    }
}

} // namespace

QString AgentSetup::endpointUrl(const AgentsStatus &status)
{
    return QString("http://127.0.0.1:%1/mcp").arg(status.endpointPort);
}

AgentSetup::AgentSetup(const Host &host, const KnownAgent &agent, const QString &access, Mode mode,
                       const QString &token)
    : text(mode == Mode::Http
               ? httpText(agent.format, endpointUrl(host.agents()), token)
               : stdioText(agent.format, host.agents().program, argumentsFor(host.config(), access, mode)))
{
    if (text.isEmpty())
        instruction = tr("There is no set-up over HTTP for %1. Choose one of the other two ways.").arg(agent.title);
    else if (mode == Mode::Http)
        instruction = tr("Add this to %1, and keep that file out of version control").arg(agent.usualConfigFile());
    else if (agent.format == ConfigFormat::ClaudeCode)
        instruction = tr("Run this in a terminal");
    else
        instruction = tr("Add this to %1").arg(agent.usualConfigFile());
}

} // namespace patchbay
