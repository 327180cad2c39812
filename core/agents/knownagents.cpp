#include "core/agents/knownagents.h"

#include <algorithm>

namespace patchbay {

const QList<KnownAgent> &knownAgents()
{
    using namespace std::chrono_literals;
    using enum KnownAgent::Format;
    // docs/search.md says which of the limits were measured.
    static const QList<KnownAgent> agents{
        {.name = "claude-code",
         .title = "Claude Code",
         .configFile = ".mcp.json",
         .format = ClaudeCode,
         .clientName = "claude-code",
         .searchesByItself = true,
         .listTimeout = 1000ms},
        {.name = "claude-desktop", .title = "Claude Desktop", .configFile = "claude_desktop_config.json"},
        {.name = "codex",
         .title = "Codex",
         .configFile = "~/.codex/config.toml",
         .format = Codex,
         .clientName = "codex",
         .toolLimit = 2048,
         .listTimeout = 500ms},
        {.name = "cursor", .title = "Cursor", .configFile = "~/.cursor/mcp.json", .format = Cursor},
        {.name = "vscode", .title = "VS Code", .configFile = ".vscode/mcp.json", .format = VsCode, .toolLimit = 128},
        {.name = "gemini",
         .title = "Gemini CLI",
         .configFile = "~/.gemini/settings.json",
         .format = Gemini,
         .clientName = "gemini-cli",
         .toolLimit = 512},
        {.name = "opencode",
         .title = "OpenCode",
         .configFile = "~/.config/opencode/opencode.json",
         .format = OpenCode,
         .clientName = "opencode"},
        {.name = "qwen",
         .title = "Qwen Code",
         .configFile = "~/.qwen/settings.json",
         .format = Gemini,
         .clientName = "qwen-cli",
         .toolLimit = 2900},
        {.name = "copilot",
         .title = "Copilot CLI",
         .configFile = "~/.copilot/mcp-config.json",
         .format = Copilot,
         .clientName = "copilot-cli",
         .toolLimit = 400},
        {.name = "windsurf",
         .title = "Windsurf",
         .configFile = "~/.codeium/windsurf/mcp_config.json",
         .toolLimit = 100},
        {.name = "zed", .title = "Zed", .configFile = "~/.config/zed/settings.json", .format = Zed},
        {.name = "cline", .title = "Cline", .configFile = "~/.cline/data/settings/cline_mcp_settings.json"},
        {.name = "goose", .title = "Goose", .configFile = "~/.config/goose/config.yaml", .format = Goose},
    };
    return agents;
}

const KnownAgent *knownAgent(const QString &name)
{
    const auto found = std::ranges::find(knownAgents(), name, &KnownAgent::name);
    return found == knownAgents().end() ? nullptr : &*found;
}

const KnownAgent *knownClient(const QString &clientName)
{
    const auto found = std::ranges::find_if(knownAgents(), [&](const KnownAgent &agent) {
        return !agent.clientName.isEmpty() && clientName.startsWith(agent.clientName);
    });
    return found == knownAgents().end() ? nullptr : &*found;
}

QString agentTitle(const QString &name)
{
    const KnownAgent *known = knownAgent(name);
    return known ? known->title : name;
}

} // namespace patchbay
