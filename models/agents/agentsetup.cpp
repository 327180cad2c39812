#include "models/agents/agentsetup.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

using Agent = AgentSetup::Agent;

/// The home is named unless it can only be the usual one: an agent may start us without the user's variables.
QStringList argumentsFor(const ConfigStatus &config, AgentSetup::Mode mode)
{
    QStringList arguments{"serve"};
    if (mode == AgentSetup::Mode::Private)
        arguments << "--private";
    if (config.shortFile != "~/.hermes/config.yaml")
        arguments << "--home" << config.file.section(u'/', 0, -2);
    if (config.profile == "default" && config.profiles.size() > 1)
        arguments << "--profile" << config.profile;
    return arguments;
}

QString jsonFor(Agent agent, const Json &entry)
{
    return QString::fromUtf8(
        dumpJson({{agent == Agent::VsCode ? "servers" : "mcpServers", {{"patchbay", entry}}}}, JsonLayout::Indented));
}

/// JSON's strings and lists are TOML's too.
QString inToml(const Json &value)
{
    return QString::fromUtf8(dumpJson(value));
}

QString stdioText(Agent agent, const QString &program, const QStringList &arguments)
{
    const std::vector<QString> list(arguments.begin(), arguments.end());
    if (agent == Agent::Codex)
        return "[mcp_servers.patchbay]\ncommand = " + inToml(program) + "\nargs = " + inToml(list);
    if (agent != Agent::ClaudeCode) {
        Json entry = agent == Agent::VsCode ? Json{{"type", "stdio"}} : Json::object();
        entry.update({{"command", program}, {"args", list}});
        return jsonFor(agent, entry);
    }
    QString line = "claude mcp add --scope user patchbay --";
    for (const QString &word : QStringList{program} + arguments)
        line += u' ' + quotedForShell(word);
    return line;
}

QString httpText(Agent agent, const QString &url, const QString &token)
{
    const QString authorization = "Bearer " + token;
    if (agent == Agent::Codex)
        return "[mcp_servers.patchbay]\nurl = " + inToml(url)
               + "\nhttp_headers = { Authorization = " + inToml(authorization) + " }";
    Json entry = agent == Agent::Cursor ? Json::object() : Json{{"type", "http"}};
    entry.update({{"url", url}, {"headers", {{"Authorization", authorization}}}});
    return jsonFor(agent, entry);
}

} // namespace

QStringList AgentSetup::agentNames()
{
    return {"Claude Code", "Claude Desktop", "Codex", "Cursor", "VS Code"};
}

QString AgentSetup::endpointUrl(const AgentsStatus &status)
{
    return QString("http://127.0.0.1:%1/mcp").arg(status.endpointPort);
}

AgentSetup::AgentSetup(const Host &host, Agent agent, Mode mode, const QString &token)
{
    if (mode == Mode::Http && agent == Agent::ClaudeDesktop) {
        instruction = tr("Claude Desktop’s config file takes only commands. Choose one of the other two ways.");
        return;
    }
    const QStringList files{".mcp.json", "claude_desktop_config.json", "~/.codex/config.toml", "~/.cursor/mcp.json",
                            ".vscode/mcp.json"};
    instruction = agent == Agent::ClaudeCode && mode != Mode::Http ? tr("Run this in a terminal")
                  : mode == Mode::Http
                      ? tr("Add this to %1, and keep that file out of version control").arg(files[int(agent)])
                      : tr("Add this to %1").arg(files[int(agent)]);
    text = mode == Mode::Http ? httpText(agent, endpointUrl(host.agents()), token)
                              : stdioText(agent, host.agents().program, argumentsFor(host.config(), mode));
}

} // namespace patchbay
