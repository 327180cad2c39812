#include "tests/interop/journey.h"
#include "tests/support/testservers.h"

using namespace patchbay::test;

namespace {

const Expectations expected{"stateless", "2026-07-28", "add", R"({"a": 2, "b": 3})", "5", "adding 2 and 3"};

} // namespace

class StatelessSdkTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { requireNode(20); }

    void overStdio()
    {
        const TestHome box;
        box.writeServers(watchedEntry({testFile("interop/stateless.mjs")}));
        takeJourney(box, expected);
    }

    void hearsOfNewToolsThroughASubscription()
    {
        const TestHome box;
        const NodeServer server(testFile("interop/stateless.mjs"), {"http"});
        box.writeServers(urlEntry("hosted", server.url())
                         + commandEntry("local", {"node", testFile("interop/stateless.mjs")}));
        HostDriver driver(box);
        for (const QString name : {"hosted", "local"}) {
            QCOMPARE(driver.call(name, "grow"), "grown");
            AWAIT(driver.exposedTools(name).contains("newcomer"));
        }
    }

    void overHttp()
    {
        const TestHome box;
        const NodeServer server(testFile("interop/stateless.mjs"), {"http"});
        box.writeServers(urlEntry("real", server.url()));
        {
            HostDriver driver(box);
            QCOMPARE(driver.call("real", "locate", R"({"region": "Zürich"})"), "in Zürich");
            QCOMPARE(driver.call("real", "read_resource", R"({"uri": "note:one"})"), "A stateless note");
        }
        takeJourney(box, expected);
    }
};

PATCHBAY_TEST(StatelessSdkTest)
#include "statelesssdktest.moc"
