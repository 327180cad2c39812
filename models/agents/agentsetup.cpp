#include "models/agents/agentsetup.h"

#include "core/base/json.h"
#include "core/connect/agentconfig.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

using ConfigFormat = KnownAgent::Format;

QString jsonFor(const KnownAgent &agent, const Json &entry)
{
    const Json config{{agent.serversKey.toStdString(), {{"patchbay", entry}}}};
    return QString::fromUtf8(dumpJson(config, JsonLayout::Indented));
}

/// JSON's strings are TOML's too.
QString asLiteral(const Json &value)
{
    return QString::fromUtf8(dumpJson(value));
}

/// What connecting would write into an empty config.
QString stdioText(const KnownAgent &agent, const Launch &launch, OperatingSystem system)
{
    if (agent.format == ConfigFormat::ClaudeCode)
        return "claude mcp add --scope user patchbay -- " + launch.commandLine(system);
    const Result<QByteArray> text = connectedText(agent, {}, launch, {});
    return text ? QString::fromUtf8(*text).trimmed() : QString();
}

/// Empty for an agent whose way to write that is not known.
QString httpText(const KnownAgent &agent, const QString &url, const QString &token)
{
    const QString authorization = "Bearer " + token;
    const Json headers{{"Authorization", authorization}};
    switch (agent.format) {
    case ConfigFormat::Codex:
        return "[mcp_servers.patchbay]\nurl = " + asLiteral(url)
               + "\nhttp_headers = { Authorization = " + asLiteral(authorization) + " }";
    case ConfigFormat::ClaudeCode:
    case ConfigFormat::Copilot:
    case ConfigFormat::VsCode:
        return jsonFor(agent, {{"type", "http"}, {"url", url}, {"headers", headers}});
    case ConfigFormat::OpenCode:
        return jsonFor(agent, {{"type", "remote"}, {"url", url}, {"headers", headers}});
    case ConfigFormat::Gemini:
    case ConfigFormat::Qwen:
        return jsonFor(agent, {{"httpUrl", url}, {"headers", headers}});
    case ConfigFormat::Cursor:
        return jsonFor(agent, {{"url", url}, {"headers", headers}});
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
{
    const OperatingSystem system = host.config().system;
    Launch launch{host.agents().program, serveArguments(host.config(), access)};
    if (mode == Mode::Private)
        launch.arguments << "--private";
    text = mode == Mode::Http ? httpText(agent, endpointUrl(host.agents()), token) : stdioText(agent, launch, system);
    if (text.isEmpty())
        instruction = tr("There is no HTTP setup for %1. Choose another connection method.").arg(agent.title);
    else if (mode == Mode::Http)
        instruction =
            tr("Add this to %1, and keep that file out of version control").arg(agent.usualConfigFile(system));
    else if (agent.format == ConfigFormat::ClaudeCode)
        instruction = tr("Run this in a terminal");
    else
        instruction = tr("Add this to %1").arg(agent.usualConfigFile(system));
}

} // namespace patchbay
