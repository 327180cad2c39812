#include "tests/abuse/fuzztargets.h"

#include "core/agents/agentsyaml.h"
#include "core/api/diagnosticsreport.h"
#include "core/base/bytes/rawjson.h"
#include "core/base/secrets.h"
#include "core/base/task.h"
#include "core/catalog/serverjson.h"
#include "core/config/entry/configreader.h"
#include "core/config/env/dotenv.h"
#include "core/config/env/variableexpander.h"
#include "core/config/yaml/textlines.h"
#include "core/config/yaml/yamleditor.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/connect/agentconfig.h"
#include "core/connect/configtext.h"
#include "core/host/connection/connectedhost.h"
#include "core/host/control/clientsession.h"
#include "core/host/control/rpcengineconnection.h"
#include "core/import/importedentry.h"
#include "core/import/placeholders.h"
#include "core/net/http/authorizer.h"
#include "core/net/http/eventstream.h"
#include "core/search/searchindex.h"
#include "core/search/signature.h"

#include <QBuffer>
#include <QCoreApplication>

namespace patchbay::test {

namespace {

const Environment someVariables{{{"SET", "value"}, {"NESTED", "${SET}"}}, {{"HOME", "/home/user"}}};

/// Where the stream is cut makes no difference.
bool eventStream(const QByteArray &input)
{
    const auto eventsIn = [&](qsizetype chunk) {
        EventStreamParser parser;
        QByteArrayList events;
        for (qsizetype start = 0; start < input.size(); start += chunk) {
            const Result<QList<ServerSentEvent>> completed = parser.feed(input.mid(start, chunk));
            for (const ServerSentEvent &event : *completed)
                events << event.type << event.data;
        }
        return events << parser.lastEventId();
    };
    return eventsIn(input.size()) == eventsIn(1 + input.size() % 5);
}

/// Nothing inside a quoted value passes for a parameter.
bool challenge(const QByteArray &input)
{
    parseChallenge(input);
    const QByteArray quoted = QByteArray(input).replace('\\', "\\\\").replace('"', "\\\"");
    const Challenge parsed = parseChallenge("Bearer realm=\"" + quoted + "\", scope=\"mine\"");
    return parsed.resourceMetadata.isEmpty() && parsed.error.isEmpty()
           && (parsed.scopes.isEmpty() || parsed.scopes == QStringList{"mine"});
}

/// The first line is a pattern, and the rest a name. The rule for a name matches that name alone.
bool glob(const QByteArray &input)
{
    const QString pattern = QString::fromUtf8(input).section(u'\n', 0, 0);
    const QString name = QString::fromUtf8(input).section(u'\n', 1);
    Glob(pattern).matches(name);
    const Glob exact(ruleForName(pattern));
    return exact.matches(pattern) && exact.matches(name) == (name == pattern) && namesOneTool(ruleForName(pattern));
}

/// Text without a reference stays as it is, and so does the rule for any name.
bool variables(const QByteArray &input)
{
    const auto expanded = [](const QString &text) {
        return VariableExpander(someVariables).expand(YamlValue::text(text)).toText();
    };
    const QString text = QString::fromUtf8(input);
    maskSecrets({}, text);
    return (expanded(text) == text || text.contains("${")) && expanded(ruleForName(text)) == ruleForName(text);
}

/// What can be read means the same once Patchbay has written it.
bool agentsFile(const QByteArray &input)
{
    const Result<YamlDocument> document = parseYaml(input);
    const Result<AgentsConfig> config = document ? readAgentsYaml(document->root.value) : document.error();
    if (!config)
        return !config.error().message.isEmpty();
    const Result<AgentsConfig> again = readAgentsYaml(agentsYamlOf(*config));
    return again && again->accesses == config->accesses && agentsYamlOf(*again) == agentsYamlOf(*config);
}

/// The first line is a query, and the rest a tool. Its name finds it, and its hit has at most two lines.
bool toolSearch(const QByteArray &input)
{
    const RawJson tool = RawJson::read(input.mid(input.indexOf('\n') + 1));
    const SearchIndex index({{"server", "tool", "server__tool", tool.toByteArray()}});
    return index.search(QString::fromUtf8(input.left(input.indexOf('\n'))), 5).size() <= 1
           && index.search("server__tool", 5).size() == 1 && hitText("server__tool", tool, false).count(u'\n') <= 1;
}

/// The first line is a value, and the rest a file. Setting it changes that variable and no other, and only a file with
/// an unreadable line may refuse.
bool dotEnv(const QByteArray &input)
{
    const QString value = QString::fromUtf8(input.left(input.indexOf('\n'))).remove(QChar::Null);
    const QByteArray file = input.mid(input.indexOf('\n') + 1);
    Variables expected = parseDotEnv(file).variables;
    expected["KEY"] = value;
    const Result<QByteArray> edited = withDotEnvVariable(file, "KEY", value);
    const Result<QByteArray> removed = edited ? withDotEnvVariable(*edited, "KEY", std::nullopt) : edited;
    if (!removed)
        return !parseDotEnv(file).unreadableLines.isEmpty();
    return parseDotEnv(*edited).variables == expected && !parseDotEnv(*removed).variables.contains("KEY");
}

/// An edit is refused or means what was wanted, and an entry survives being written out for the history.
bool yamlEdit(const QByteArray &input)
{
    const Result<YamlDocument> document = parseYaml(input);
    if (!document || !readConfig(document->root.value, someVariables))
        return true;
    const ConfigContents contents{document->root.value, someVariables};
    const QString name = contents.root[serversKey].keys().value(0);
    const auto holds = [&](const Result<EntryChange> &change) {
        if (!change)
            return true;
        const YamlValue wanted = withEntryChanged(contents.root, *change);
        const Result<YamlDocument> edited = editYaml(*document, wanted);
        if (!edited)
            return true;
        const YamlValue alone = withEntryChanged({}, {name, contents.root[serversKey][name]});
        const Result<YamlDocument> written = parseYaml(yamlTextOf(alone));
        return parseYaml(edited->text)->root.value == wanted && written && written->root.value == alone;
    };
    return holds(planSwitch(contents, name, false)) && holds(planRemoval(contents, name))
           && holds(planSecretMove(contents, name))
           && holds(planFilter(contents, name, {{FilterChange::Action::Hide, {"a: [b"}}}, {}))
           && holds(planDraft(contents, {{}, {.name = "new", .command = "x"}}));
}

/// The first line names an agent, and the rest is its config. Connecting is refused or gives the entry, and can be
/// taken back after somebody else's edit.
bool agentConfig(const QByteArray &input)
{
    const KnownAgent *agent = knownAgent(QString::fromUtf8(input.left(input.indexOf('\n'))));
    const QByteArray before = input.mid(input.indexOf('\n') + 1);
    if (!agent)
        return true;
    const Result<ConfigText::Pointer> original = ConfigText::open(*agent, before);
    if (!original)
        return !original.error().message.isEmpty();
    const YamlValue servers = (*original)->value({agent->serversKey});
    const Launch launch{"/opt/patchbay-cli", {"serve"}};
    const Result<QByteArray> after = connectedText(*agent, before, launch, servers.keys().mid(0, 2));
    if (!after)
        return after.error().kind == ErrorKind::EditRefused;
    maskedChange(*agent, before, *after);
    const Result<std::optional<OwnEntry>> entry = ownEntryIn(*agent, *after);
    if (!entry || !*entry || (*entry)->launch != launch)
        return false;
    const Result<QByteArray> back = disconnectedText(*agent, before, *after, '\n' + after->mid(contentStartOf(*after)));
    if (!back)
        return back.error().kind == ErrorKind::EditRefused;
    const YamlValue restored = (*ConfigText::open(*agent, *back))->value({agent->serversKey});
    return restored == servers || (restored.keys().isEmpty() && servers.keys().isEmpty());
}

/// What can be previewed can be saved.
bool snippet(const QByteArray &input)
{
    const Result<QList<ImportedEntry>> entries = readImport(QString::fromUtf8(input));
    const ConfigContents empty{{}, someVariables};
    return !entries || std::ranges::all_of(*entries, [&](const ImportedEntry &entry) {
        placeholdersIn(entry.edit.draft);
        return !previewOf(empty, entry.edit)
               || editYaml(*parseYaml({}), withEntryChanged({}, *planDraft(empty, entry.edit)));
    });
}

/// The tree that the scanner's own splitting leads to.
Json treeOf(const RawJson &json)
{
    Json tree = json.isArray() ? Json::array() : json.isObject() ? Json::object() : json.toJson();
    for (const RawJson &item : json.items())
        tree.push_back(treeOf(item));
    const RawObject object(json);
    for (const auto &[key, value] : object.members())
        tree[key.toStdString()] = treeOf(value);
    return tree;
}

/// The scanner takes whatever the library takes, and finds the same parts in it. What it takes besides, the library
/// takes once that is repaired.
bool jsonText(const QByteArray &input)
{
    const Result<RawJson> scanned = RawJson::scan(input);
    const Result<Json> parsed = parseJson(input);
    if (!scanned)
        return !parsed || input.contains('\0'); // The library stops reading there.
    const Result<Json> repaired = parseJson(scanned->forStrictReaders().text());
    const RawObject object(*scanned);
    const auto isFound = [&](const RawObject::Member &each) {
        return (*scanned)[each.key.toStdString()] == object[each.key.toStdString()];
    };
    const bool hasOddity = input.contains("\\u") || input.contains("NaN") || input.contains("Infinity")
                           || scanned->forStrictReaders().mentions("e308");
    return repaired && (parsed ? *parsed == *repaired : hasOddity) && treeOf(*scanned) == *repaired
           && RawJson::read(scanned->indented()).toJson() == *repaired && !scanned->mentions("\n")
           && !scanned->mentions("\r") && std::ranges::all_of(object.members(), isFound);
}

/// Gives its bytes to whoever reads, and keeps what is written.
class Peer final : public QBuffer
{
public:
    explicit Peer(const QByteArray &input)
    {
        setData(input + '\n');
        open(ReadWrite);
    }

    QByteArray heard;

private:
    qint64 writeData(const char *data, qint64 size) override { return heard.append(data, size), size; }
};

/// Refuses each command with its own words, so that they go through the wire again.
class EchoingConnection final : public EngineConnection
{
    void submit(CommandId id, const Command &command) override
    {
        emit delivered(
            {.replies = {{id, Error{ErrorKind::BadInput, Message::verbatim(dumpJson(wire::paramsOf(command)))}}}});
    }
    void cancel(CommandId) override {}
    void relay(CommandId, const SessionFrame &) override {}
    void acknowledge(bool) override {}
    void close() override {}
};

void settle()
{
    for (int turn = 0; turn < 4; ++turn)
        QCoreApplication::sendPostedEvents();
    finishDeletions();
}

/// The engine's end writes only JSON lines. The client's end keeps a status for each name, and answers once.
bool controlProtocol(const QByteArray &input)
{
    const QScopeGuard cleanup(settle);
    Peer client("{\"method\": \"hello\", \"params\": {\"protocol\": 1}}\n" + input);
    const auto session =
        makeTask<ClientSession>(client, "fuzz", [](const Caller &) { return std::make_shared<EchoingConnection>(); });
    Peer engine(input);
    InlineHost host(std::make_unique<RpcEngineConnection>(engine, Caller{"fuzz"}, systemClock()));
    int answers = 0;
    host.send(RunDiagnostics{}, &host, [&](const Result<Diagnostics> &report) {
        ++answers;
        diagnosticsReport(host, report ? *report : Diagnostics());
    });
    settle();

    const auto isJson = [](const QByteArray &line) { return bool(parseJson(line)); };
    return answers <= 1 && std::ranges::all_of(client.heard.trimmed().split('\n'), isJson)
           && std::ranges::all_of(host.config().serverNames,
                                  [&](const QString &name) { return host.server(name) != nullptr; });
}

/// An entry that is not refused reads no variable, and runs only one of the three launchers.
bool serverJson(const QByteArray &input)
{
    const Result<Json> document = parseJson(input);
    const Result<ServerJsonEntry> entry = document ? configEntryOfServerJson(*document) : document.error();
    if (!entry)
        return !entry.error().message.isEmpty();
    VariableExpander expander(someVariables);
    return expander.expand(entry->config) == entry->config && expander.references().isEmpty() && !entry->name.isEmpty()
           && QStringList{"npx", "uvx", "docker"}.contains(entry->config["command"].toText())
                  != entry->config.contains("url");
}

} // namespace

const QMap<QString, FuzzTarget> &fuzzTargets()
{
    static const QMap<QString, FuzzTarget> targets{
        {"event-stream", eventStream}, {"challenge", challenge},     {"glob", glob},
        {"variables", variables},      {"dotenv", dotEnv},           {"yaml-edit", yamlEdit},
        {"snippet", snippet},          {"control", controlProtocol}, {"json", jsonText},
        {"agents", agentsFile},        {"search", toolSearch},       {"agent-config", agentConfig},
        {"server-json", serverJson}};
    return targets;
}

} // namespace patchbay::test
