#include "core/import/importedentry.h"

#include "core/base/limits.h"
#include "core/import/foreignentry.h"
#include "core/import/snippet.h"
#include "core/storage/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>
#include <QUrl>

namespace patchbay {

namespace {

using NamedEntries = QList<std::pair<QString, YamlValue>>;

bool isEntry(const YamlValue &value)
{
    return std::ranges::any_of(QStringList{"command", "url", "serverUrl", "httpUrl"},
                               [&](const QString &key) { return !value[key].toText().isEmpty(); });
}

void addMembers(NamedEntries &entries, const YamlValue &map)
{
    for (qsizetype i = 0; i < map.keys().size(); ++i)
        entries.append({map.keys()[i], map.items()[i]});
}

NamedEntries entriesIn(const YamlValue &document)
{
    if (isEntry(document))
        return {{document["name"].toText(), document}};
    NamedEntries entries;
    // VS Code's settings nest them under `mcp`, and Claude Code has some for each project.
    for (const YamlValue &holder : QList{document, document["mcp"]} + document["projects"].items()) {
        for (const char *key : {"mcpServers", "mcp_servers", "servers"})
            addMembers(entries, holder[key]);
    }
    if (entries.isEmpty() && std::ranges::any_of(document.items(), isEntry))
        addMembers(entries, document);
    return entries;
}

/// From the site, or the package, image or script.
QString nameFor(const EntryDraft &draft)
{
    QString source = QUrl(draft.url).host().remove(QRegularExpression(R"(^(www|api|mcp)\.|\.[a-z]+$)"));
    if (draft.url.isEmpty()) {
        const QRegularExpression launcher(
            R"(^(.*/)?(npx|bunx|pnpm|uvx?|pipx|docker|podman|node|deno|python[\d.]*|run|dlx|-.*|[A-Z_\d]+|.*=.*|.*:/.*)$)");
        const QStringList words = QStringList{draft.command} + draft.arguments;
        const auto program = std::ranges::find_if(words, [&](const QString &word) { return !word.contains(launcher); });
        source = program == words.end() ? QString() : *program;
    }
    const QRegularExpression filler(R"([@:].*|\.(m?js|py)$|(?<![a-z])(mcp|server|index|main|dist|build)(?![a-z]))");
    QString name = "server";
    for (QString part : source.remove(QRegularExpression("^@")).split(u'/')) {
        if (part.remove(filler).remove(QRegularExpression(R"(^[\W_]+|[\W_]+$)")).size() > 0)
            name = part;
    }
    return name;
}

} // namespace

Result<QList<ImportedEntry>> readImport(const QString &text)
{
    constexpr qsizetype maxEntries = 200;
    const Result<YamlValue> document = parseSnippet(text);
    if (!document)
        return document.error();
    const NamedEntries found = entriesIn(*document);
    if (found.isEmpty())
        return Error{ErrorKind::BadInput,
                     Message::tr("It holds no MCP server. An entry needs a “command” or a “url”.")};
    if (found.size() > maxEntries)
        return Error{ErrorKind::OverLimit,
                     Message::tr("It holds more than %1 servers. Import them in parts.").arg(maxEntries)};

    QList<ImportedEntry> entries;
    QStringList names;
    for (qsizetype i = 0; i < found.size(); ++i) {
        if (found.indexOf(found[i]) < i)
            continue;
        EntryDraft &draft = entries.emplaceBack(translateEntry(found[i].second)).edit.draft;
        const QString stem = found[i].first.isEmpty() ? nameFor(draft) : found[i].first;
        draft.name = stem;
        for (int number = 2; names.contains(draft.name); ++number)
            draft.name = stem + u'-' + QString::number(number);
        names.append(draft.name);
    }
    return entries;
}

Result<QList<ImportedEntry>> readImportFile(const QString &path)
{
    const Result<FileContent> content = readFile(path, limits::messageBytes);
    if (!content)
        return content.error();
    if (!*content)
        return Error{ErrorKind::BadInput, Message::tr("There is no file %1. Check the path.").arg(path)};
    const Result<QList<ImportedEntry>> entries = readImport(QTextStream(**content).readAll());
    return entries ? entries
                   : Error{entries.error().kind, Message::tr("%1: %2").arg(path).arg(entries.error().message)};
}

QList<AgentConfig> findAgentConfigs(const Environment &environment)
{
    const QString home = environment.userHome();
    const auto folderIn = [&](const QString &variable, const QString &usual) {
        const QString folder = environment.value(variable).value_or(QString());
        return folder.isEmpty() ? usual : folder;
    };
    const QString settings = folderIn("XDG_CONFIG_HOME", home + "/.config");
    QList<AgentConfig> configs{{"Claude Code", folderIn("CLAUDE_CONFIG_DIR", home) + "/.claude.json"},
                               {"Claude Desktop", settings + "/Claude/claude_desktop_config.json"},
                               {"Codex", folderIn("CODEX_HOME", home + "/.codex") + "/config.toml"},
                               {"Cursor", home + "/.cursor/mcp.json"},
                               {"VS Code", settings + "/Code/User/mcp.json"}};
    configs.removeIf([](const AgentConfig &config) { return !QFileInfo(config.path).isFile(); });
    return configs;
}

} // namespace patchbay
