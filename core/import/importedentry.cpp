#include "core/import/importedentry.h"

#include "core/agents/foundagents.h"
#include "core/base/limits.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/import/catalogsnippet.h"
#include "core/import/draftbuilder.h"
#include "core/import/localserver.h"
#include "core/import/sameserver.h"
#include "core/import/snippet.h"
#include "core/storage/files.h"

#include <QDir>
#include <QTextStream>

namespace patchbay {

namespace {

using ImportedEntries = QList<ImportedEntry>;

bool isEntry(const YamlValue &value)
{
    return value["command"].isList() || value["command"].contains("path") || value["transport"].contains("type")
           || std::ranges::any_of(QStringList{"command", "url", "serverUrl", "httpUrl", "cmd", "uri"},
                                  [&](const QString &key) { return !value[key].toText().isEmpty(); });
}

/// The members of the map, or the items of the list, that `path` leads to.
QList<ForeignEntry> entriesAt(const YamlValue &document, const QStringList &path, const QString &project)
{
    const YamlValue holder = document.at(path);
    QList<ForeignEntry> entries;
    for (qsizetype i = 0; i < holder.items().size(); ++i) {
        const YamlValue &item = holder.items()[i];
        const QString key = holder.isMap() ? holder.keys()[i] : QString::number(i);
        if (item.isMap())
            entries.append({holder.isMap() ? key : item["name"].toText(), path + QStringList{key}, item, project});
    }
    return entries;
}

/// Claude Code has servers for each project beside the user's.
QList<ForeignEntry> entriesOfProjects(const YamlValue &document)
{
    QList<ForeignEntry> entries;
    for (const QString &project : document["projects"].keys())
        entries += entriesAt(document, {"projects", project, "mcpServers"}, project);
    return entries;
}

/// Wherever any agent keeps them.
QList<ForeignEntry> entriesIn(const SourceFile &file)
{
    static const QList<QStringList> holders{
        {"mcpServers"},     {"mcp_servers"},       {"servers"},
        {"mcp", "servers"}, {"mcp", "mcpServers"}, {"mcp.servers"},
        {"amp.mcpServers"}, {"context_servers"},   {"experimental", "modelContextProtocolServers"}};
    const YamlValue &document = file.document;
    QList<ForeignEntry> entries;
    for (const QStringList &path : holders)
        entries += entriesAt(document, path, file.project);
    entries += entriesOfProjects(document);
    if (entries.isEmpty() && isEntry(document))
        return {{document["name"].toText(), {}, document, file.project}};
    // These also hold other things.
    for (const QStringList &path : QList<QStringList>{{"mcp"}, {"extensions"}, {}}) {
        const bool mayBeBare = !path.isEmpty() || !file.isAgentsOwn() || file.path.endsWith("mcp.json");
        if (entries.isEmpty() && mayBeBare && std::ranges::any_of(document.at(path).items(), isEntry))
            entries = entriesAt(document, path, file.project);
    }
    return entries;
}

bool isSameImport(const ImportedEntry &one, const ImportedEntry &other)
{
    return one.edit.draft == other.edit.draft && one.edit.otherKeys == other.edit.otherKeys && one.asks == other.asks;
}

/// Entries that differ get names that differ.
void numberNamesakes(ImportedEntries &entries)
{
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        QString &name = entry->edit.draft.name;
        const QString stem = name;
        const auto clashes = [&](const ImportedEntry &earlier) {
            return earlier.edit.draft.name == name && !isSameImport(earlier, *entry);
        };
        for (int number = 2; std::any_of(entries.begin(), entry, clashes); ++number)
            name = stem + u'-' + QString::number(number);
    }
}

Result<ImportedEntries> importEntries(const QList<ForeignEntry> &found, const Source &source, const SourceFile &file,
                                      const Environment *environment = nullptr)
{
    constexpr qsizetype maxEntries = 200;
    if (found.size() > maxEntries)
        return Error{ErrorKind::OverLimit,
                     Message::tr("It holds more than %1 servers. Import them in parts.").arg(maxEntries)};
    ImportedEntries entries;
    for (const ForeignEntry &foreign : found) {
        if (const std::optional<ImportedEntry> entry = importEntry(foreign, source, file, environment))
            entries.append(*entry);
    }
    numberNamesakes(entries);
    return entries;
}

bool isPatchbayItself(const ImportedEntry &entry)
{
    return startsPatchbay(entry.edit.draft);
}

/// `file` says where the text came from, and `source` is null unless that tells whose it is.
Result<ImportedEntries> importText(const QString &text, SourceFile file, const Source *source)
{
    if (const std::optional<Error> advice = catalogAdviceFor(text))
        return *advice;
    const Result<Snippet> snippet = parseSnippet(text, syntaxOfFile(file.path));
    if (!snippet)
        return snippet.error();
    file.document = snippet->document;

    if (const std::optional<Result<ImportedEntries>> described = importServerJson(file.document))
        return *described;

    const QList<ForeignEntry> found =
        snippet->isOneEntry ? QList<ForeignEntry>{{file.document["name"].toText(), {}, file.document, file.project}}
                            : entriesIn(file);
    QList<YamlValue> values;
    for (const ForeignEntry &entry : found)
        values.append(entry.value);
    if (!source)
        source = snippet->agent.isEmpty() ? &sourceOfShape(file.document, values, snippet->syntax)
                                          : &sourceNamed(snippet->agent);
    const Result<ImportedEntries> all = importEntries(found, *source, file);
    if (!all)
        return all.error();
    if (all->isEmpty() && !found.isEmpty())
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "These servers are built into their agent or come from its extensions, so Patchbay cannot start them.")};
    if (all->isEmpty())
        return Error{ErrorKind::BadInput,
                     Message::tr("No MCP server was found in this text. A server needs a “command” or a “url”.")};

    ImportedEntries entries;
    for (const ImportedEntry &entry : *all) {
        if (!isPatchbayItself(entry) && std::ranges::none_of(entries, std::bind_front(isSameImport, std::cref(entry))))
            entries.append(entry);
    }
    if (entries.isEmpty())
        return Error{ErrorKind::BadInput,
                     Message::tr("Its only server is Patchbay itself, so there is nothing to import.")};
    std::ranges::transform(entries, entries.begin(), withAsksKept);
    return entries;
}

Error inFile(const QString &path, const Error &error)
{
    return {error.kind, Message::tr("%1: %2").arg(path).arg(error.message)};
}

/// OpenCode merges the configs in its folder. This gives the servers that only the others have.
Result<QList<ForeignEntry>> entriesBeside(const QString &path, const YamlValue &document)
{
    QList<ForeignEntry> entries;
    QStringList names = document["mcp"].keys();
    for (const char *name : {"opencode.json", "config.json"}) {
        const Result<YamlValue> layer = readDocument(QFileInfo(path).dir().filePath(name));
        if (!layer)
            return layer.error();
        for (const ForeignEntry &entry : entriesAt(*layer, {"mcp"}, {})) {
            if (!names.contains(entry.name))
                entries.emplaceBack(entry).path.prepend(name);
        }
        names += (*layer)["mcp"].keys();
    }
    return entries;
}

DocumentSyntax syntaxOfAgent(const KnownAgent &agent)
{
    if (agent.syntax == KnownAgent::Syntax::Toml)
        return DocumentSyntax::Toml;
    return agent.syntax == KnownAgent::Syntax::Yaml ? DocumentSyntax::Yaml : DocumentSyntax::Json;
}

} // namespace

Result<QList<ImportedEntry>> readImport(const QString &text)
{
    return importText(text, {}, nullptr);
}

Result<QList<ImportedEntry>> readImportFile(const QString &path)
{
    const Result<FileContent> content = readFile(path, limits::messageBytes);
    if (!content)
        return content.error();
    if (!*content)
        return catalogAdviceFor(path).value_or(
            Error{ErrorKind::BadInput, Message::tr("There is no file %1. Check the path.").arg(path)});

    const Environment environment{.process = processVariables()};
    SourceFile file{.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath()), .userHome = environment.userHome()};
    SourceOfPath origin = sourceOfPath(file.path, file.userHome);
    // A variable may have moved an agent's config to a place that does not tell.
    for (const KnownAgent &agent : knownAgents()) {
        if (locateAgent(agent, environment).configFile == file.path)
            origin = {&sourceOf(agent)};
    }
    if (origin.source) {
        const KnownAgent *agent = knownAgent(origin.source->name);
        file.project = origin.project;
        file.userConfig = agent && !file.project.isEmpty() ? locateAgent(*agent, environment).configFile : file.path;
    }
    const Result<ImportedEntries> entries = importText(QTextStream(**content).readAll(), file, origin.source);
    return entries ? entries : inFile(path, entries.error());
}

Result<QList<ImportedEntry>> readAgentServers(const KnownAgent &agent, const QString &path, const QByteArray &bytes,
                                              const Environment &environment)
{
    const Result<YamlValue> document = parseDocument(QTextStream(bytes).readAll(), syntaxOfAgent(agent));
    if (!document)
        return inFile(path, document.error());
    const YamlValue servers = (*document)[agent.serversKey];
    if (!(document->isMap() || document->isNull())
        || !(servers.isMap() || servers.isNull() || servers == YamlValue::list()))
        return inFile(path,
                      {ErrorKind::BadInput,
                       Message::tr("“%1” must be a map of names to servers. Correct the file.").arg(agent.serversKey)});

    QList<ForeignEntry> found = entriesAt(*document, {agent.serversKey}, {});
    if (agent.format == KnownAgent::Format::ClaudeCode)
        found += entriesOfProjects(*document);
    if (agent.format == KnownAgent::Format::OpenCode) {
        const Result<QList<ForeignEntry>> beside = entriesBeside(path, *document);
        if (!beside)
            return beside.error();
        found += *beside;
    }
    const SourceFile file{.document = *document, .path = path, .userConfig = path, .userHome = environment.userHome()};
    Result<ImportedEntries> entries = importEntries(found, sourceOf(agent), file, &environment);
    if (!entries)
        return inFile(path, entries.error());
    entries->removeIf(isPatchbayItself);
    for (ImportedEntry &entry : *entries) {
        if (!entry.mustStay && entry.path.first() != agent.serversKey)
            entry.mustStay = Message::tr("It is in another file, %1.").arg(entry.path.first());
    }
    return entries;
}

ImportedEntry withAsksKept(ImportedEntry entry)
{
    YamlValue keys = entryOf({.otherKeys = entry.edit.otherKeys});
    if (entry.asks.isEmpty() || keys["trust"].toText() == "untrusted")
        return entry;
    keys.set("trust", YamlValue::text("untrusted"));
    entry.edit.otherKeys = yamlTextOf(keys);
    entry.notes.append(Message::tr(
        "So it is added as untrusted: Patchbay asks before each call, except of a tool that is marked read-only."));
    return entry;
}

} // namespace patchbay
