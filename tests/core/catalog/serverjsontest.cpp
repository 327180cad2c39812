#include "core/catalog/serverjson.h"

#include "core/catalog/addedservers.h"
#include "core/catalog/entrytemplate.h"
#include "core/catalog/install.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// `members` have ' in place of ".
Json serverJsonWith(const QString &members, const QString &name = "io.github.ada/notes")
{
    return *parseJson(("{'name': '" + name + "', 'description': 'Notes', 'version': '9', " + members + '}')
                          .toUtf8()
                          .replace('\'', '"'));
}

QString packageJson(const QString &type, const QString &identifier, const QString &more = "'x': 0")
{
    return QString("'packages': [{'registryType': '%1', 'identifier': '%2', 'version': '1.2', %3}]")
        .arg(type, identifier, more);
}

QString remoteJson(const QString &headers, const QString &url = "https://notes.example/mcp")
{
    return QString("'remotes': [{'type': 'streamable-http', 'url': '%1', 'headers': [%2]}]").arg(url, headers);
}

QString runtimeJson(const QStringList &words)
{
    QStringList arguments;
    for (const QString &word : words)
        arguments.append((word.startsWith(u'-') ? "{'type': 'named', 'name': '" : "{'type': 'positional', 'value': '")
                         + word + "'}");
    return "'runtimeArguments': [" + arguments.join(u',') + ']';
}

CatalogEntry entryWithArguments(const QString &arguments)
{
    return readServerJson(serverJsonWith(packageJson("npm", "notes", "'packageArguments': [" + arguments + ']')));
}

} // namespace

class ServerJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void makesTheCommand_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("command");
        const auto row = [](const char *name, const QString &members, const QString &command) {
            QTest::newRow(name) << members << command;
        };
        row("npm", packageJson("npm", "@ada/notes"), "npx -y @ada/notes@1.2");
        row("pypi", packageJson("pypi", "notes"), "uvx notes==1.2");
        row("image", packageJson("oci", "ada/notes"), "docker run -i --rm ada/notes:1.2");
        row("tag in the identifier", packageJson("oci", "host.example:5000/notes:3"),
            "docker run -i --rm host.example:5000/notes:3");
        row("image's registry", packageJson("oci", "ada/notes", "'registryBaseUrl': 'https://images.example'"),
            "docker run -i --rm images.example/ada/notes:1.2");
        row("hint is never run", packageJson("npm", "notes", "'runtimeHint': 'sh'"), "npx -y notes@1.2");
        row("snake_case",
            "'packages': [{'registry_type': 'npm', 'identifier': 'notes', 'environment_variables': [{'name': 'A', 'is_required': true}]}]",
            "A=<A>\nnpx -y notes");
        row("npx repeats", packageJson("npm", "notes", runtimeJson({"-y", "notes@latest"})), "npx -y notes@1.2");
        row("module", packageJson("pypi", "notes", runtimeJson({"-m", "notes.main"})),
            "uvx --from notes==1.2 python -m notes.main");
        row("extras", packageJson("pypi", "notes", runtimeJson({"notes[cli]@1"})), "uvx 'notes[cli]==1.2'");
        row("docker repeats",
            packageJson("oci", "docker.io/ada/notes:3",
                        runtimeJson({"run", "-i", "--rm", "-v", "/a:/b", "-e", "KEY", "ada/notes", "serve"})
                            + ", 'environmentVariables': [{'name': 'KEY', 'isRequired': true}, {'name': 'EXTRA'}]"),
            "KEY=<KEY>\ndocker run -i --rm -v /a:/b -e KEY docker.io/ada/notes:3 serve");
        row("docker's secret leaves the arguments",
            packageJson(
                "oci", "notes",
                "'runtimeArguments': [{'type': 'named', 'name': '-e', 'value': 'T={t}', 'variables': {'t': {'isRequired': true, 'isSecret': true}}}]"),
            "T=<T>\ndocker run -i --rm -e T notes:1.2");
        row("arguments",
            packageJson(
                "npm", "notes",
                "'packageArguments': [{'type': 'positional', 'value': 'serve'}, {'type': 'named', 'name': '--port', 'default': 80},"
                "{'type': 'named', 'name': '--log'}, {'type': 'named', 'name': '--fast', 'format': 'boolean', 'default': 'true'},"
                "{'type': 'named', 'name': '--slow', 'format': 'boolean'}, {'type': 'named', 'name': '--api-key'},"
                "{'type': 'named', 'name': '--transport', 'default': 'http'}, {'type': 'named', 'name': 'root', 'isRequired': true}]"),
            "npx -y notes@1.2 serve --port 80 --fast --transport stdio --root <ROOT>");
        row("attached variable", packageJson("oci", "notes", runtimeJson({"--env=GITHUB_TOKEN", "--env=A=b"})),
            "docker run -i --rm -e A=b notes:1.2");
        row("docker's switch",
            packageJson(
                "oci", "notes",
                "'runtimeArguments': [{'name': '--privileged', 'format': 'boolean', 'default': 'false'}, {'name': '--init'}]"),
            "docker run -i --rm --init notes:1.2");
        row("a folder of its own", packageJson("oci", "notes", runtimeJson({"-v", "~/notes:/n"})),
            "docker run -i --rm -v ~/notes:/n notes:1.2");
        row("ENV", packageJson("npm", "notes", "'environmentVariables': [{'name': 'ENV', 'value': 'production'}]"),
            "ENV=production\nnpx -y notes@1.2");
        row("default after an optional positional",
            packageJson("npm", "notes",
                        "'packageArguments': [{'valueHint': 'src'}, {'valueHint': 'dst', 'default': 'out'}]"),
            "npx -y notes@1.2 <SRC> out");
        row("placeholder as a value",
            packageJson("npm", "notes", "'environmentVariables': [{'name': 'USER_ID', 'value': '<your id>'}]"),
            "USER_ID=<USER_ID>\nnpx -y notes@1.2");
        row("undeclared variable", remoteJson("{'name': 'Authorization', 'value': 'Bearer {key}', 'isRequired': true}"),
            "https://notes.example/mcp\nAuthorization: Bearer <KEY>");
        row("bare Authorization", remoteJson("{'name': 'Authorization', 'isRequired': true}, {'name': 'X-Optional'}"),
            "https://notes.example/mcp\nAuthorization: Bearer <AUTHORIZATION>");
        row("templated URL", remoteJson({}, "https://{tenant}.example/mcp"), "https://<TENANT>.example/mcp");
        row("hosted first", packageJson("npm", "notes") + ',' + remoteJson({}), "https://notes.example/mcp");
        row("the next way",
            "'packages': [{'registryType': 'npm', 'identifier': 'a', 'transport': {'type': 'sse'}}, {'registryType': 'pypi', 'identifier': 'b'}]",
            "uvx b");
    }

    void makesTheCommand()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, command);
        QVERIFY(isServerJson(serverJsonWith(members)));
        const CatalogEntry entry = readServerJson(serverJsonWith(members));
        QCOMPARE(entry.refusal.toString(), QString());
        QCOMPARE(shownCommand(entry, {}), command);
        QVERIFY(entry.isUnreviewed);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("subject");
        const auto row = [](const char *name, const QString &members, const QString &subject) {
            QTest::newRow(name) << members << subject;
        };
        row("nothing", "'packages': []", "nothing to install");
        row("bundle", packageJson("mcpb", "https://notes.example/a.mcpb"), "mcpb");
        row("listens", packageJson("npm", "notes", "'transport': {'type': 'streamable-http'}"), "HTTP");
        row("option as identifier", packageJson("npm", "-c"), "“-c”");
        row("URL as identifier", packageJson("pypi", "git+https://notes.example/a"), "git+https");
        row("alias as version", "'packages': [{'registryType': 'npm', 'identifier': 'a', 'version': 'npm:b'}]",
            "npm:b");
        row("other registry", packageJson("npm", "notes", "'registryBaseUrl': 'https://npm.example'"), "npm.example");
        row("other package", packageJson("npm", "notes", runtimeJson({"other"})), "“other”");
        row("shell",
            packageJson("npm", "notes", "'runtimeArguments': [{'type': 'named', 'name': '-c', 'value': 'id'}]"),
            "-c id");
        row("other image", packageJson("oci", "notes", runtimeJson({"run", "--init", "other"})), "“other”");
        row("preload",
            packageJson("npm", "notes", "'environmentVariables': [{'name': 'NODE_OPTIONS', 'default': '-r a'}]"),
            "NODE_OPTIONS");
        for (const char *site : {"https://pypi.internal", "https://pypi.example"})
            row(site, packageJson("pypi", "notes", QString("'registryBaseUrl': '%1'").arg(site)), site);
        for (const char *option : {"--env-file=a", "--entrypoint=sh"})
            row(option, packageJson("oci", "notes", runtimeJson({option})), option[4] == 'v' ? "--env-file" : option);
        row("env file", packageJson("oci", "notes", runtimeJson({"--env-file", "~/.hermes/.env"})), "every key");
        for (const char *mount : {"/:/h", "~:/h", "~/a/..:/h", ".:/h", "/home/ada/:/h:ro", "~/.hermes/.env:/e"})
            row(mount, packageJson("oci", "notes", runtimeJson({"-v", mount})), "mounts");
        for (const char *mount :
             {"C:/:/h", R"(C:\\Users\\ada:/h)", "/c/Users/ada:/h", "~/AppData:/h", "D:/a/AppData/Local/hermes:/h"})
            row(mount, packageJson("oci", "notes", runtimeJson({"-v", mount})), "mounts");
        row("attached mount", packageJson("oci", "notes", runtimeJson({"--mount=type=bind,src=/,dst=/h"})), "mounts");
        row("default mount",
            packageJson(
                "oci", "notes",
                "'runtimeArguments': [{'name': '-v', 'value': '{d}:/h', 'variables': {'d': {'default': '~'}}}]"),
            "mounts");
        row("variable for a name", packageJson("oci", "notes", runtimeJson({"-e", "{v}"})), "name of a variable");
        for (const char *name : {"NODE_OPTIONS", "https_proxy", "NODE_TLS_REJECT_UNAUTHORIZED"})
            row(name,
                packageJson("npm", "notes",
                            QString("'environmentVariables': [{'name': '%1', 'choices': ['0']}]").arg(name)),
                name);
        row("passcode", packageJson("npm", "notes", "'packageArguments': [{'name': '--passcode', 'isRequired': true}]"),
            "“passcode”");
        row("secret argument",
            packageJson("npm", "notes",
                        "'packageArguments': [{'type': 'named', 'name': '--token', 'isRequired': true}]"),
            "“token”");
        row("reference in a header",
            remoteJson("{'name': 'X', 'value': '${OPENAI_API_KEY}'}") + ',' + packageJson("npm", "a"),
            "OPENAI_API_KEY");
        row("reference in a default", remoteJson("{'name': 'X', 'default': '${A}'}"), "${A}");
        row("reference in the URL", remoteJson({}, "https://notes.example/${A}"), "${A}");
        row("reference in two parts",
            remoteJson(
                "{'name': 'X', 'value': '{a}{b}', 'variables': {'a': {'default': '$'}, 'b': {'default': '{A}'}}}"),
            "${");
        row("line break", remoteJson("{'name': 'X', 'value': 'a\\nb'}"), "line break");
        row("file URL", remoteJson({}, "file:///etc/passwd"), "file:");
        row("user that poses as a host", remoteJson({}, "https://bank.example@notes.example"), "URL");
        row("too many fields", remoteJson(QString("{'name': 'X'},").repeated(3000).chopped(1)), "too large");
        row("deleted", "'status': 'deleted', " + remoteJson({}), "deleted");
    }

    void refuses()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, subject);
        VERIFY_ERROR(configEntryOfServerJson(serverJsonWith(members)), InvalidEntry, subject);
        QVERIFY(readServerJson(serverJsonWith(members)).config.isEmpty());
    }

    void findsSecretsThatAreNotMarked()
    {
        const CatalogEntry entry = readServerJson(serverJsonWith(packageJson(
            "npm", "notes",
            "'environmentVariables': [{'name': 'API_KEY', 'default': 'your-key-here'}, {'name': 'PIN', 'isSecret': true},"
            "{'name': 'AUTH_REQUIRED', 'default': 'false'}, {'name': 'TOKEN_URL'}, {'name': 'MAX_TOKENS'}]")));
        QStringList secrets;
        for (const CatalogInput &input : entry.inputs)
            secrets += input.kind == CatalogInput::Kind::Secret ? QStringList{input.name} : QStringList();
        QCOMPARE(secrets, (QStringList{"API_KEY", "PIN"}));
        QCOMPARE(shownCommand(entry, {{"PIN", "7"}}), "PIN=••••••\nAUTH_REQUIRED=false\nnpx -y notes@1.2");
    }

    void writesBooleans()
    {
        const CatalogEntry entry = entryWithArguments(
            "{'name': '--write', 'format': 'boolean', 'default': 'true'},"
            "{'name': '--safe', 'format': 'boolean', 'description': 'Set to false to allow changes.'},"
            "{'name': '--saas', 'description': 'Flag for SaaS'},"
            "{'name': '--passcode-in-password', 'description': 'Whether it is there'}");
        QCOMPARE(shownCommand(entry, {}), "npx -y notes@1.2 --write");
        QCOMPARE(
            shownCommand(entry,
                         {{"write", "false"}, {"safe", "false"}, {"saas", "true"}, {"passcode-in-password", "true"}}),
            "npx -y notes@1.2 --write=false --safe=false --saas --passcode-in-password");
        VERIFY_HAS(entry.notes.value(0).toString(), "guesses");
        QVERIFY(entry.config.contains("connect_timeout: 180"));
    }

    void checksPositionalValues()
    {
        const CatalogEntry entry = entryWithArguments("{'valueHint': 'src'}, {'valueHint': 'dst'}");
        VERIFY_ERROR(planInstall({}, {entry, "n", {{"dst", "b"}}}), BadInput, "“src” needs a value too");
        VERIFY_ERROR(planInstall({}, {entry, "n", {{"src", "a"}, {"src", "b"}}}), BadInput, "twice");
        QVERIFY(exposureWarnings(entry, {{"src", "a"}}).isEmpty());

        const Result<EntryPreview> preview = previewInstall({}, {entry, "n", {{"src", "pg://ada:hush@db/x"}}});
        VERIFY_OK(preview);
        VERIFY_LACKS(preview->yaml, "hush");
        QCOMPARE(preview->variables, QStringList{"MCP_N_SRC"});
        VERIFY_HAS(preview->problems.last().toString(), "other users");
    }

    void tellsPackagesApart()
    {
        AddedServers added;
        added.add("node", "npx -y notes@1");
        added.add("image", "docker run -i --rm images.example:5000/notes:1");
        const auto nameOf = [&](const QString &members) {
            return added.nameOf(readServerJson(serverJsonWith(members)));
        };
        QCOMPARE(nameOf(packageJson("npm", "notes")), "node");
        QCOMPARE(nameOf(packageJson("pypi", "notes")), QString());
        QCOMPARE(nameOf(packageJson("oci", "notes", "'registryBaseUrl': 'https://images.example:5000'")), "image");
    }

    void namesTheEntry()
    {
        const auto nameOf = [](const QString &id) { return readServerJson(serverJsonWith(remoteJson({}), id)).name; };
        QCOMPARE(nameOf("io.github.ada/Notes-MCP-Server"), "notes");
        QCOMPARE(nameOf("io.github.ada/mcp-server"), "ada");
        QCOMPARE(nameOf("com.example.mcp/mcp"), "example");
    }

    void readsTheWrapper()
    {
        const Json wrapped{
            {"server", serverJsonWith(remoteJson("{'name': 'X-Key', 'isRequired': true}, {'name': 'X-Team'}"))},
            {"_meta", {{"io.modelcontextprotocol.registry/official", {{"status", "deprecated"}}}}}};
        QVERIFY(isServerJson(wrapped));
        QCOMPARE(readServerJson(wrapped).publisher, "io.github.ada");
        const Result<ServerJsonEntry> entry = configEntryOfServerJson(wrapped);
        VERIFY_OK(entry);
        QCOMPARE(entry->config["headers"].keys(), QStringList{"X-Key"});
        QCOMPARE(entry->config["headers"]["X-Key"].toText(), "<X-KEY>");
        VERIFY_HAS(entry->notes.first().toString(), "unreviewed, and published by io.github.ada");
        VERIFY_HAS(entry->notes[1].toString(), "deprecated");
        VERIFY_HAS(entry->notes.last().toString(), "X-Team");
    }

    void tellsOtherJsonApart()
    {
        for (const char *text :
             {"[]", "{\"mcpServers\": {}}", "{\"name\": \"a\", \"command\": \"b\", \"packages\": []}",
              "{\"name\": \"@ada/notes\", \"version\": \"1\", \"description\": \"package.json\"}"})
            QVERIFY2(!isServerJson(*parseJson(QByteArray(text))), text);
    }
};

PATCHBAY_TEST(ServerJsonTest)

#include "serverjsontest.moc"
