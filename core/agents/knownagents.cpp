#include "core/agents/knownagents.h"

#include <QDir>

#include <algorithm>

namespace patchbay {

const QList<KnownAgent> &knownAgents()
{
    using namespace std::chrono_literals;
    using enum KnownAgent::Format;
    using enum KnownAgent::Syntax;
    using enum OperatingSystem;
    // The packaged app sees this copy in place of the usual folder's.
    static const QString packagedClaude = "<local>/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude";
    // docs/search.md says which of the limits were measured. A location without a folder counts only if its variable
    // is set. An agent that gives up on a call sooner gets ten minutes, so that the server's own timeout decides.
    static const QList<KnownAgent> agents{
        {.name = "claude-code",
         .title = "Claude Code",
         .locations = {{"~", {".claude/.config.json", ".claude.json"}},
                       {{}, {".config.json", ".claude.json"}, "CLAUDE_CONFIG_DIR"}},
         .programs = {"claude"},
         .folders = {"~/.claude"},
         .format = ClaudeCode,
         .entryKeys = R"({"type": "stdio"})",
         .clientName = "claude-code",
         .searchesByItself = true,
         .listTimeout = 1000ms},
        {.name = "claude-desktop",
         .title = "Claude Desktop",
         .locations = {{packagedClaude, {"claude_desktop_config.json"}, {}, Windows, true},
                       {"<settings>/Claude", {"claude_desktop_config.json"}}},
         .programs = {"claude-desktop"},
         .folders = {"<settings>/Claude", packagedClaude}},
        {.name = "codex",
         .title = "Codex",
         .locations = {{"~/.codex", {"config.toml"}, "CODEX_HOME"}},
         .programs = {"codex"},
         .folders = {"~/.codex"},
         .syntax = Toml,
         .format = Codex,
         .serversKey = "mcp_servers",
         .entryKeys = R"({"required": true, "startup_timeout_sec": 30, "tool_timeout_sec": 600})",
         .clientName = "codex",
         .toolLimit = 2048,
         .listTimeout = 500ms},
        {.name = "cursor",
         .title = "Cursor",
         .locations = {{"~/.cursor", {"mcp.json"}}},
         .programs = {"cursor", "cursor-agent"},
         .folders = {"~/.cursor"},
         .syntax = JsonWithComments,
         .format = Cursor},
        {.name = "vscode",
         .title = "VS Code",
         .locations = {{"<settings>/Code/User", {"mcp.json"}},
                       {{}, {"user-data/User/mcp.json"}, "VSCODE_PORTABLE"},
                       {{}, {"Code/User/mcp.json"}, "VSCODE_APPDATA"}},
         .programs = {"code"},
         .folders = {"<settings>/Code/User"},
         .syntax = JsonWithComments,
         .format = VsCode,
         .serversKey = "servers",
         .entryKeys = R"({"type": "stdio"})",
         .toolLimit = 128},
        {.name = "gemini",
         .title = "Gemini CLI",
         .locations = {{"~", {".gemini/settings.json"}, "GEMINI_CLI_HOME"}},
         .programs = {"gemini"},
         .folders = {"~/.gemini"},
         .syntax = JsonWithComments,
         .format = Gemini,
         .clientName = "gemini-cli",
         .toolLimit = 512},
        {.name = "opencode",
         .title = "OpenCode",
         .locations = {{"<xdg>/opencode", {"opencode.jsonc", "opencode.json"}}},
         .programs = {"opencode"},
         .folders = {"<xdg>/opencode"},
         .syntax = JsonWithComments,
         .format = OpenCode,
         .serversKey = "mcp",
         .entryKeys = R"({"type": "local", "enabled": true, "timeout": 600000})",
         .clientName = "opencode"},
        {.name = "qwen",
         .title = "Qwen Code",
         .locations = {{"~/.qwen", {"settings.json"}, "QWEN_HOME"}},
         .programs = {"qwen"},
         .folders = {"~/.qwen"},
         .syntax = JsonWithComments,
         .format = Qwen,
         .clientName = "qwen-cli",
         .toolLimit = 2900},
        {.name = "copilot",
         .title = "Copilot CLI",
         .locations = {{"~/.copilot", {"mcp-config.json"}, "COPILOT_HOME"}},
         .programs = {"copilot"},
         .folders = {"~/.copilot"},
         .syntax = JsonWithComments,
         .format = Copilot,
         .entryKeys = R"({"type": "local", "tools": ["*"], "timeout": 600000})",
         .clientName = "copilot-cli",
         .toolLimit = 400},
        {.name = "windsurf",
         .title = "Windsurf",
         .locations = {{"~/.codeium/windsurf", {"mcp_config.json"}}},
         .programs = {"windsurf"},
         .folders = {"~/.codeium/windsurf"},
         .format = Windsurf,
         .toolLimit = 100},
        {.name = "zed",
         .title = "Zed",
         .locations = {{"<settings>/zed", {"settings.json"}, {}, Linux},
                       {"<settings>/Zed", {"settings.json"}, {}, Windows}},
         .programs = {"zeditor"},
         .folders = {"<settings>/zed"},
         .syntax = JsonWithComments,
         .format = Zed,
         .serversKey = "context_servers",
         .entryKeys = R"({"timeout": 600})"},
        {.name = "cline",
         .title = "Cline",
         .locations = {{"~/.cline/data/settings", {"cline_mcp_settings.json"}},
                       {"<settings>/Code/User/globalStorage/saoudrizwan.claude-dev/settings",
                        {"cline_mcp_settings.json"}},
                       {{}, {"."}, "CLINE_MCP_SETTINGS_PATH"},
                       {{}, {"settings/cline_mcp_settings.json"}, "CLINE_DATA_DIR"},
                       {{}, {"data/settings/cline_mcp_settings.json"}, "CLINE_DIR"}},
         .programs = {"cline"},
         .folders = {"~/.cline"},
         .format = Cline,
         .entryKeys = R"({"timeout": 600})"},
        {.name = "goose",
         .title = "Goose",
         .locations = {{"<settings>/goose", {"config.yaml"}, {}, Linux},
                       {"<settings>/Block/goose/config", {"config.yaml"}, {}, Windows},
                       {{}, {"config/config.yaml"}, "GOOSE_PATH_ROOT"}},
         .programs = {"goose"},
         .folders = {"<settings>/goose", "<settings>/Block/goose"},
         .syntax = Yaml,
         .format = Goose,
         .serversKey = "extensions",
         .entryKeys = R"({"name": "patchbay", "type": "stdio", "enabled": true, "timeout": 600})"},
    };
    return agents;
}

QString KnownAgent::usualConfigFile(OperatingSystem system) const
{
    const ConfigLocation &usual = *std::ranges::find_if(
        locations, [system](const ConfigLocation &each) { return each.appliesTo(system) && !each.mustExist; });
    return expandLocation(usual.folder, system, [](const char *) { return QString(); }) + u'/' + usual.files.last();
}

QString expandLocation(QString folder, OperatingSystem system, const std::function<QString(const char *)> &variable)
{
    const auto movedOr = [&variable](const char *name, const QString &usual) {
        const QString moved = variable(name);
        return QDir::isAbsolutePath(moved) ? moved : usual;
    };
    const QString xdg = movedOr("XDG_CONFIG_HOME", "~/.config");
    return folder
        .replace("<settings>", system == OperatingSystem::Windows ? movedOr("APPDATA", "~/AppData/Roaming") : xdg)
        .replace("<xdg>", xdg)
        .replace("<local>", movedOr("LOCALAPPDATA", "~/AppData/Local"));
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

QString agentTitles(QStringList names)
{
    std::ranges::transform(names, names.begin(), agentTitle);
    return names.join(", ");
}

} // namespace patchbay
