#include "core/import/sources/source.h"

#include "core/import/sources/translators.h"

#include <QDir>
#include <QRegularExpression>

namespace patchbay {

namespace {

const QList<Source> &allSources()
{
    using enum Source::Reference;
    static const QList<Source> sources{
        {.name = {}, .translate = translateUnknown, .references = Braced | EnvPrefix | Editor | NoDollar},
        {.name = "hermes", .translate = translateHermes, .references = Braced | EnvPrefix | Editor},
        {.name = "claude-code",
         .translate = translateClaudeCode,
         .references = Braced,
         .startsInProject = true,
         .userFile = R"(\.claude\.json)",
         .projectFile = R"(\.mcp\.json)"},
        {.name = "claude-desktop", .translate = [](Translation &) {}, .userFile = R"(claude_desktop_config\.json)"},
        {.name = "codex",
         .translate = translateCodex,
         .startsInProject = true,
         .projectFile = R"(\.codex/config\.toml)"},
        {.name = "cursor",
         .translate = translateCursor,
         .references = EnvPrefix | Editor,
         .startsInProject = true,
         .projectFile = R"(\.cursor/mcp\.json)"},
        {.name = "vscode",
         .translate = translateVsCode,
         .references = EnvPrefix | Editor,
         .startsInProject = true,
         .userFile = R"((Code[^/]*|VSCodium)/User/(profiles/[^/]+/)?(mcp|settings)\.json)",
         .projectFile = R"(\.vscode/(mcp|settings)\.json)"},
        {.name = "gemini",
         .translate = translateGemini,
         .references = Bare | Braced,
         .startsInProject = true,
         .projectFile = R"(\.gemini/settings\.json)"},
        {.name = "qwen",
         .translate = translateQwen,
         .references = Bare | Braced,
         .startsInProject = true,
         .projectFile = R"(\.qwen/settings\.json)"},
        {.name = "opencode",
         .translate = translateOpenCode,
         .references = NoDollar,
         .startsInProject = true,
         .userFile = R"(opencode/(opencode|config)\.jsonc?)",
         .projectFile = R"((\.opencode/)?opencode\.jsonc?)"},
        {.name = "copilot",
         .translate = translateCopilot,
         .references = Bare | Braced,
         .startsInProject = true,
         .userFile = R"(\.copilot/mcp-config\.json)",
         .projectFile = R"(\.github/mcp\.json)"},
        {.name = "windsurf",
         .translate = translateWindsurf,
         .references = EnvPrefix,
         .userFile = R"(\.codeium/(windsurf[^/]*/)?mcp_config\.json)"},
        {.name = "zed",
         .translate = translateZed,
         .startsInProject = true,
         .userFile = R"([Zz]ed/settings\.json)",
         .projectFile = R"(\.zed/settings\.json)"},
        {.name = "cline",
         .translate = translateCline,
         .references = EnvPrefix,
         .userFile = R"(cline_mcp_settings\.json)"},
        {.name = "goose",
         .translate = translateGoose,
         .startsInProject = true,
         .userFile = R"(goose/(config/)?config\.yaml)"},
        {.name = "continue",
         .translate = translateContinue,
         .references = Template,
         .startsInProject = true,
         .projectFile = R"(\.continue/(config|(mcpServers|agents|assistants)/[^/]+)\.ya?ml)"},
    };
    return sources;
}

bool hasAnyKey(const YamlValue &map, const QStringList &keys)
{
    return std::ranges::any_of(keys, [&](const QString &key) { return map.contains(key); });
}

/// The agent that alone has such an entry, if there is one.
QString agentOfEntry(const YamlValue &entry, DocumentSyntax syntax)
{
    if (entry["command"].isList() || entry["type"].toText() == "remote")
        return "opencode";
    if (entry["command"].isMap())
        return "zed";
    if (hasAnyKey(entry, {"cmd", "uri"}))
        return "goose";
    if (hasAnyKey(entry, {"bearer_token_env_var", "env_http_headers", "env_vars", "startup_timeout_sec",
                          "startup_timeout_ms", "tool_timeout_sec", "default_tools_approval_mode"}))
        return "codex";
    if (entry.contains("httpUrl")
        || (syntax == DocumentSyntax::Json && entry["trust"].kind() == YamlValue::Kind::Boolean))
        return "gemini";
    if (hasAnyKey(entry, {"oauthClientId", "oauthPublicClient"}))
        return "copilot";
    if (hasAnyKey(entry, {"requestOptions", "connectionTimeout"}))
        return "continue";
    return entry.contains("sandboxEnabled") ? "vscode" : QString();
}

/// The agent that alone has such a document, if there is one.
QString agentOfDocument(const YamlValue &document, DocumentSyntax syntax)
{
    if (syntax == DocumentSyntax::Toml)
        return "codex";
    if (document.contains("mcp_servers") && syntax == DocumentSyntax::Yaml)
        return "hermes";
    if (document.contains("context_servers"))
        return "zed";
    if (document.isList() || document["mcpServers"].isList()
        || document["experimental"].contains("modelContextProtocolServers"))
        return "continue";
    if (hasAnyKey(document["mcp"], {"allowed", "excluded"}) || hasAnyKey(document["tools"], {"exclude", "disabled"})
        || hasAnyKey(document, {"allowMCPServers", "excludeMCPServers"}))
        return "gemini";
    if (hasAnyKey(document, {"projects", "permissions", "disabledMcpServers", "disabledMcpjsonServers"}))
        return "claude-code";
    return {};
}

} // namespace

QString Source::title() const
{
    return name == "continue" ? "Continue" : agentTitle(name);
}

const Source &sourceNamed(const QString &name)
{
    const auto found = std::ranges::find(allSources(), name, &Source::name);
    return found == allSources().end() ? allSources().first() : *found;
}

const Source &sourceOf(const KnownAgent &agent)
{
    // Agents of one format share the source of the first.
    const auto first = std::ranges::find(knownAgents(), agent.format, &KnownAgent::format);
    return sourceNamed(first == knownAgents().end() ? QString() : first->name);
}

SourceOfPath sourceOfPath(const QString &path, const QString &userHome)
{
    const auto startOf = [&](const QString &file) {
        return file.isEmpty() ? -1 : path.indexOf(QRegularExpression("/(" + file + ")$"));
    };
    for (const Source &source : allSources()) {
        if (startOf(source.userFile) >= 0)
            return {&source};
        if (const qsizetype start = startOf(source.projectFile); start >= 0) {
            const QString folder = path.first(std::max<qsizetype>(start, 1));
            // In the home folder it is the user's config, unless that has a name of its own.
            return {&source, source.userFile.isEmpty() && QDir(folder) == QDir(userHome) ? QString() : folder};
        }
    }
    return {};
}

const Source &sourceOfShape(const YamlValue &document, const QList<YamlValue> &entries, DocumentSyntax syntax)
{
    QString agent = agentOfDocument(document, syntax);
    for (const YamlValue &entry : entries)
        agent = agent.isEmpty() ? agentOfEntry(entry, syntax) : agent;
    if (agent.isEmpty() && document["extensions"].isMap() && syntax == DocumentSyntax::Yaml)
        agent = "goose";
    const bool isBareYaml = syntax == DocumentSyntax::Yaml && !hasAnyKey(document, {"mcpServers", "servers"});
    if (agent.isEmpty() && (isBareYaml || document.contains("mcp_servers")))
        agent = "hermes";
    return sourceNamed(agent);
}

} // namespace patchbay
