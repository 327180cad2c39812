#include "core/catalog/builtincatalog.h"

#include "core/catalog/addedservers.h"
#include "core/catalog/entrytemplate.h"
#include "core/catalog/install.h"
#include "core/config/yaml/yamlemitter.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

CatalogEntry sampleCatalogEntry()
{
    return readCatalog("servers:\n"
                       "  - id: notes\n"
                       "    title: Notes\n"
                       "    runtime: {name: docker}\n"
                       "    entry:\n"
                       "      command: docker\n"
                       "      args: [run, -i, -e, PIN, -e, DB, -v, '{folder}:/notes', ada/notes]\n"
                       "      env: {PIN: '{pin}', DB: '{db}'}\n"
                       "    inputs:\n"
                       "      - {name: folder, kind: folder, required: true}\n"
                       "      - {name: pin, kind: secret}\n"
                       "      - {name: db, kind: text}\n")
        ->first();
}

} // namespace

class BuiltInCatalogTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEntryInstallsWithoutAProblem()
    {
        QVERIFY(builtInCatalog().size() >= 40);
        for (const CatalogEntry &entry : builtInCatalog()) {
            Installation installation{entry, entry.name};
            for (const CatalogInput &input : entry.inputs) {
                QVERIFY2(!input.label.chinese.isEmpty(), qPrintable(entry.id));
                installation.values.append({input.name, input.kind == CatalogInput::Kind::Folder   ? "/usr"
                                                        : input.kind == CatalogInput::Kind::Secret ? "planted"
                                                                                                   : "word"});
            }
            const Result<EntryPreview> preview = previewInstall(m_contents, installation);
            VERIFY_OK(preview);
            QVERIFY2(preview->problems.isEmpty(), shown(entry.id + ": " + preview->problems.value(0).toString()));
            const QString written = yamlTextOf(*planInstall(m_contents, installation)->value);
            VERIFY_LACKS(written, "planted");
            QCOMPARE(inputsNamedIn(written), QStringList());
            QVERIFY2(!entry.description.chinese.isEmpty() && !entry.categories.isEmpty(), qPrintable(entry.id));
            QCOMPARE(builtInEntry(entry.id), &entry);

            AddedServers added;
            added.add("mine", preview->target);
            for (const CatalogEntry &other : builtInCatalog())
                QCOMPARE(other.id + added.nameOf(other), other.id + (other.id == entry.id ? "mine" : ""));
        }
    }

    void searches_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("first");
        QTest::newRow("task") << "control a web browser" << "playwright";
        QTest::newRow("Chinese") << "控制浏览器" << "playwright";
        QTest::newRow("files") << "read my files" << "filesystem";
        QTest::newRow("name") << "GIT" << "git";
        QTest::newRow("start of a name") << "playw" << "playwright";
        QTest::newRow("nothing") << "zzqqxx" << QString();
    }

    void searches()
    {
        QFETCH(const QString, query);
        QFETCH(const QString, first);
        QCOMPARE(searchCatalog(query).value(0).id, first);
    }

    void refusesAWrongCatalog()
    {
        VERIFY_ERROR(readCatalog("servers: [{id: a, title: A, entry: {command: npx, args: [a]}}]"), BadInput,
                     "runtime");
        VERIFY_ERROR(readCatalog("servers: [{id: a, title: A, entry: {url: x}, inputs: [{name: b, kind: text}]}]"),
                     BadInput, "inputs");
    }

    void dropsWhatIsLeftEmpty()
    {
        const Result<EntryChange> change = plan({{"folder", "~/"}});
        VERIFY_OK(change);
        QCOMPARE(draftOf({}, *change->value).arguments.join(u' '), "run -i -v " + m_box.path() + ":/notes ada/notes");
        QVERIFY(!change->value->contains("env"));
    }

    void keepsSecretsOutOfTheConfig()
    {
        const Result<EntryChange> change = plan({{"folder", "~"}, {"pin", " 1 "}, {"db", "pg://ada:hush@db/x"}});
        VERIFY_OK(change);
        QCOMPARE((*change->value)["env"]["PIN"].toText(), "${MCP_N_PIN}");
        QCOMPARE((*change->value)["env"]["DB"].toText(), "pg://ada:${MCP_N_DB}@db/x");
        QCOMPARE(change->variables, (VariableChanges{{"MCP_N_PIN", "1"}, {"MCP_N_DB", "hush"}}));

        const Result<EntryChange> referring = plan({{"folder", "~"}, {"pin", "${MINE}"}});
        QCOMPARE((*referring->value)["env"]["PIN"].toText(), "${MINE}");
        QVERIFY(referring->variables.isEmpty());
    }

    void takesAKeyWithItsScheme()
    {
        const Result<EntryChange> change =
            planInstall(m_contents, {*builtInEntry("GitHub"), "g", {{"token", "Bearer abc"}}});
        QCOMPARE((*change->value)["headers"]["Authorization"].toText(), "Bearer ${MCP_G_TOKEN}");
        QCOMPARE(change->variables.value("MCP_G_TOKEN"), "abc");
    }

    void refusesWrongValues()
    {
        VERIFY_ERROR(plan({}), BadInput, "“folder”");
        QCOMPARE(plan({}).error().detail, "folder");
        VERIFY_ERROR(plan({{"folder", "~/absent"}}), BadInput, m_box.path("absent"));
        VERIFY_ERROR(plan({{"folder", "."}}), BadInput, "whole path");
        VERIFY_ERROR(plan({{"folder", "~"}, {"pn", "hush"}}), BadInput, "folder, pin, db");
        for (const char *value : {"hush${A}", "hush\nA=b"}) {
            VERIFY_ERROR(plan({{"folder", "~"}, {"pin", value}}), BadInput, "“pin”");
            VERIFY_LACKS(errorText(plan({{"folder", "~"}, {"pin", value}})), "hush");
        }
    }

    void knowsAServerUnderAnyName()
    {
        AddedServers added;
        added.add("browser", "/usr/bin/npx --yes @playwright/mcp@0.0.9 --headless");
        added.add("tickets", "https://MCP.linear.app/mcp/?x=1");
        added.add("other", "npx -y something mcp-server-git");
        added.add("clock", "uvx --python 3.12 --from mcp_server_time==1 mcp-server-time");
        QCOMPARE(added.nameOf(*builtInEntry("playwright")), "browser");
        QCOMPARE(added.nameOf(*builtInEntry("linear")), "tickets");
        QCOMPARE(added.nameOf(*builtInEntry("time")), "clock");
        QCOMPARE(added.nameOf(*builtInEntry("git")), QString());
        QCOMPARE(added.nameOf({.package = "https://{team}.linear.app/mcp"}), "tickets");
        QCOMPARE(added.nameOf({.package = "https://{host}/mcp"}), QString());
        QCOMPARE(freeName("a", {"a", "a-2"}), "a-3");
    }

private:
    Result<EntryChange> plan(const NamedValues &values) const
    {
        return planInstall(m_contents, {sampleCatalogEntry(), "n", values});
    }

    TestHome m_box;
    ConfigContents m_contents{{}, {.process = m_box.variables}};
};

PATCHBAY_TEST(BuiltInCatalogTest)

#include "builtincatalogtest.moc"
