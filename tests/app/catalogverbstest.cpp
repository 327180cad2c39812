#include "tests/support/cli.h"
#include "tests/support/mockregistry.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

class CatalogVerbsTest : public QObject
{
    Q_OBJECT

private slots:
    void searchesWithoutAnEngine()
    {
        const TestHome box;
        box.writeConfig("broken: [");
        QCOMPARE(textOf(Cli(box, {"catalog", "control", "a web browser", "--json"}).json()["servers"][0]["id"]),
                 "playwright");
        const Json github = Cli(box, {"catalog", "github", "--json"}).json()["servers"][0];
        QVERIFY(github["title"] == "GitHub" && github["inputs"][0]["required"] == true
                && github["inputs"][0]["secret"] == true);
        QVERIFY(Cli(box, {"catalog"}).out().count(u'\n') > 40);
        VERIFY_HAS(Cli(box, {"catalog", "zzqqxx"}).out(), "--registry");
        QCOMPARE(Cli(box, {"catalog", "--limit", "none"}).code(), 2);
        QVERIFY(!QFile::exists(box.path(".hermes/patchbay")));
    }

    void installs()
    {
        TestHome box;
        fakeNode(box);
        box.write("notes/a", "");
        box.workingFolder = box.path();
        Cli lacking(box, {"install", "filesystem"});
        QCOMPARE(lacking.code(), 2);
        VERIFY_HAS(lacking.err(), "--set folder=");
        VERIFY_HAS(Cli(box, {"install", "filesytem"}).err(), "“filesystem”");
        QCOMPARE(Cli(box, {"install", "filesystem", "--set", "folder=absent"}).code(), 2);
        VERIFY_HAS(Cli(box, {"install", "filesystem", "--set", "folder=notes", "--dry-run"}).out(), box.path("notes"));
        QVERIFY(box.config().isEmpty());

        QVERIFY(
            Cli(box, {"install", "filesystem", "--set", "folder=notes", "--name", "files", "--json"}).json()["changed"]
            == true);
        QVERIFY(!QFile::exists(box.path("npx")));
        VERIFY_HAS(Cli(box, {"status", "files"}).out(), "connected");
        VERIFY_HAS(box.read("npx"), "server-filesystem " + box.path("notes"));
        QVERIFY(Cli(box, {"install", "filesystem", "--json"}).json()["changed"] == false);
        QCOMPARE(Cli(box, {"install", "memory", "--name", "files"}).code(), 1);
        VERIFY_HAS(Cli(box, {"install", "time"}).out(), "pipx install uv");
    }

    void repeatsWithoutAChange()
    {
        const TestHome box;
        fakeNode(box);
        const QStringList install{"install", "brave-search", "--json", "--set", "BRAVE_API_KEY=one"};
        const Json first = Cli(box, install).json();
        QVERIFY(first["changed"] == true);
        QCOMPARE(Cli(box, {"install", "brave-search", "--set", "BRAVE_API_KEY=two"}).code(), 1);
        QCOMPARE(Cli(box, {"disable", "brave-search"}).code(), 0);
        for (const QStringList &words : {install, install.first(3)}) {
            const Json again = Cli(box, words).json();
            QVERIFY(again["changed"] == false && again.size() == first.size());
            VERIFY_HAS(textOf(again["notes"].back()), "is disabled");
        }
    }

    void keepsTheEarlierPages()
    {
        const TestHome box;
        const MockRegistry registry(box, "[]");
        QCOMPARE(Cli(box, {"catalog", "--registry", ""}).code(), 2);
        QCOMPARE(Cli(box, {"install", "io.ada/a", "--registry", ""}).code(), 2);
        QVERIFY(registry.requests().isEmpty());

        Cli partial(box, {"catalog", "partial", "--registry", registry.url()});
        QCOMPARE(partial.code(), 1);
        VERIFY_HAS(partial.out(), "io.ada/partial");
        VERIFY_HAS(partial.err(), "incomplete");
    }

    void asksForASecretWithoutEcho()
    {
        SKIP_ON_WINDOWS("a pseudo-terminal");
        TestHome box;
        box.variables["SHELL"] = "/bin/sh";
        Cli terminal(box, {"-qefc", PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli install github && stty -a", "/dev/null"},
                     "/usr/bin/script");
        AWAIT_HAS(terminal.outputSoFar(), "(not shown):");
        terminal.process.write("planted\n");
        AWAIT_HAS(terminal.outputSoFar(), " echo ");
        VERIFY_LACKS(terminal.out() + box.config(), "planted");
        QCOMPARE(box.read(".hermes/.env"), "MCP_GITHUB_TOKEN=planted\n");
    }

    void usesARegistry()
    {
        const TestHome box;
        fakeNode(box);
        const MockRegistry registry(
            box,
            "[{'name': 'io.ada/a'}, {'name': 'io.ada/b'}, {'name': 'io.ada/mcp', 'packages': [{'registryType': 'npm',"
            "'identifier': 'notes', 'version': '1.0', 'environmentVariables': [{'name': 'API_KEY', 'isRequired': true}]}]}]");
        const Json found = Cli(box, {"catalog", "ada", "--registry", registry.url(), "--json"}).json();
        QVERIFY(found["servers"].size() == 3 && found["more"] == false && found["servers"][2]["reviewed"] == false);
        VERIFY_HAS(textOf(found["servers"][0]["refusal"]), "nothing to install");
        QVERIFY(Cli(box, {"catalog", "--registry", registry.url(), "--limit", "2", "--json"}).json()["more"] == true);
        QCOMPARE(Cli(box, {"catalog", "busy", "--registry", registry.url()}).code(), 1);

        const auto install = [&](const QString &id) {
            return Cli(box, {"install", id, "--registry", registry.url(), "--set", "API_KEY=x"}).code();
        };
        QCOMPARE(install("io.ada/a"), 1);
        QCOMPARE(install("io.ada/absent"), 2);
        QCOMPARE(install("io.ada/mcp"), 0);
        VERIFY_HAS(box.config(), "notes@1.0");
        VERIFY_HAS(box.read(".hermes/.env"), "MCP_ADA_API_KEY=x");
    }
};

PATCHBAY_TEST(CatalogVerbsTest)

#include "catalogverbstest.moc"
