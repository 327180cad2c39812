#include "tests/support/hostdriver.h"
#include "tests/support/manualclock.h"
#include "tests/support/mockregistry.h"

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

const QString threeRegistryServers =
    "[{'name': 'io.ada/notes', 'packages': [{'registryType': 'npm', 'identifier': 'notes'}]},"
    " {'name': 'io.ada/old', 'status': 'deprecated', 'packages': [{'registryType': 'npm', 'identifier': 'old'}]},"
    " {'name': 'io.eve/bad', 'status': 'deleted', 'packages': [{'registryType': 'npm', 'identifier': 'bad'}]}]";

} // namespace

class CatalogServiceTest : public QObject
{
    Q_OBJECT

private slots:
    void pagesAndCaches()
    {
        const TestHome box;
        const MockRegistry registry(box, threeRegistryServers);
        ManualClock clock;
        HostDriver driver(box, clock);
        VERIFY_OK(driver.ask(AwaitConfig{}));
        QVERIFY(registry.requests().isEmpty());

        const Result<RegistryPage> first = driver.ask(SearchRegistry{"io."});
        VERIFY_OK(first);
        QCOMPARE(textOf(registry.requests().first()["registry"]), "/v0.1/servers?search=io.&version=latest&limit=100");
        QCOMPARE(first->entries.size(), 2);
        QVERIFY(!first->entries[0].isDeprecated && first->entries[1].isDeprecated);
        const Result<RegistryPage> second = driver.ask(SearchRegistry{"io.", first->nextCursor});
        QCOMPARE(second->entries.size(), 1);
        QVERIFY(second->nextCursor.isEmpty());
        VERIFY_ERROR(driver.ask(InstallServer{{second->entries[0], "bad"}}), InvalidEntry, "deleted");

        QCOMPARE(driver.ask(SearchRegistry{"io.", {}, registry.url() + "/v0.1/servers/"})->entries, first->entries);
        QCOMPARE(registry.requests().size(), 2);
        clock.advance(6min);
        VERIFY_OK(driver.ask(SearchRegistry{"io."}));
        QCOMPARE(registry.requests().size(), 3);

        QCOMPARE(driver.ask(ReadRegistryEntry{"io.ada/notes"})->package, "notes");
        VERIFY_ERROR(driver.ask(ReadRegistryEntry{"io.ada/absent"}), UnknownName, "io.ada/absent");
        QVERIFY(driver.ask(SearchRegistry{"absent"})->entries.isEmpty());
        QVERIFY(driver.ask(SearchRegistry{"loop", "same"})->nextCursor.isEmpty());
    }

    void namesEachFailure()
    {
        const TestHome box;
        const MockRegistry registry(box, "[]");
        ManualClock clock;
        HostDriver driver(box, clock);
        VERIFY_ERROR(driver.ask(SearchRegistry{"broken"}), Http, "503");
        VERIFY_ERROR(driver.ask(SearchRegistry{"html"}), WrongAddress, "registry");
        VERIFY_ERROR(driver.ask(SearchRegistry{"other"}), WrongAddress, "registry");
        VERIFY_ERROR(driver.ask(SearchRegistry{"huge"}), OverLimit, "MiB");
        VERIFY_ERROR(driver.ask(SearchRegistry{"a", {}, registry.url() + "/elsewhere"}), WrongAddress, "registry");
        VERIFY_ERROR(driver.ask(SearchRegistry{"a", {}, "http://127.0.0.1:" + freePort()}), Network, "registry");
        VERIFY_ERROR(driver.ask(SearchRegistry{"a", {}, "nonsense"}), BadInput, "URL");
        VERIFY_ERROR(driver.ask(SearchRegistry{"a", {}, registry.url() + "#top"}), BadInput, "URL");

        VERIFY_ERROR(driver.ask(SearchRegistry{"busy"}), Http, "30 s");
        const qsizetype asked = registry.requests().size();
        clock.advance(10s);
        VERIFY_ERROR(driver.ask(SearchRegistry{"a"}), Http, "20 s");
        QCOMPARE(registry.requests().size(), asked);
        clock.advance(20s);

        QString failure;
        driver.host.send(SearchRegistry{"slow"}, &driver.host, [&](const auto &page) { failure = errorText(page); });
        AWAIT_EQUAL(registry.requests().size(), asked + 1);
        clock.advance(40s);
        AWAIT_HAS(failure, "40 s");
    }

    void checksTheRuntime()
    {
        using enum Runtime::Kind;
        const TestHome box;
        fakeNode(box, "20.9.0");
        ManualClock clock;
        HostDriver driver(box, clock);
        QCOMPARE(driver.ask(CheckRuntime{{Node, "20"}})->summary.toString(), "Node.js 20.9.0 is installed");
        const RuntimeStatus old = *driver.ask(CheckRuntime{{Node, "20.19"}});
        QVERIFY(!old.isUsable);
        VERIFY_HAS(old.summary.toString(), "20.19 or later, and 20.9.0");
        const RuntimeStatus missing = *driver.ask(CheckRuntime{{Uv}});
        QVERIFY(!missing.isUsable && !missing.link.isEmpty());
        VERIFY_HAS(missing.summary.toString(), "pipx install uv");

        box.writeProgram("bin/uvx", "console.log('1.2.3'); process.exitCode = 1");
        VERIFY_HAS(driver.ask(CheckRuntime{{Uv}})->summary.toString(), "does not run");

        box.writeProgram("bin/docker", "note('pid', process.pid); await idle()");
        QString summary;
        driver.host.send(CheckRuntime{{Docker}}, &driver.host,
                         [&](const auto &status) { summary = status->summary.toString(); });
        AWAIT(box.read("pid").endsWith('\n'));
        clock.advance(5s);
        AWAIT_HAS(summary, "5 s");
        AWAIT(!isRunning(box.read("pid").trimmed().toLongLong()));
    }
};

PATCHBAY_TEST(CatalogServiceTest)

#include "catalogservicetest.moc"
