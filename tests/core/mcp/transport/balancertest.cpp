#include "tests/support/hostdriver.h"
#include "tests/support/manualclock.h"
#include "tests/support/oauthserver.h"

#include <QDirIterator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

struct Balanced : OAuthServer
{
    explicit Balanced(const QStringList &options)
        : OAuthServer(options, {}, testFile("fixtures/balancer.mjs"))
    {}
};

/// A call that has reached the server, and stays there until the file `held` is removed.
struct SlowCall : QObject
{
    SlowCall(Balanced &site, HostDriver &driver)
    {
        driver.outcome("a");
        site.box.write("held", "");
        site.set("hold", site.box.path("held"));
        driver.host.send(CallTool{"a", "echo"}, this,
                         [this](const Result<CallResult> &result) { outcome = result ? "done" : errorText(result); });
        AWAIT_EQUAL(site.box.journal("method", "tools/call").size(), 1);
    }

    QString outcome;
};

} // namespace

/// What stands between Patchbay and a hosted server.
class BalancerTest : public QObject
{
    Q_OBJECT

private slots:
    void connectsDespite_data()
    {
        QTest::addColumn<QString>("option");
        for (const char *option : {"--pin", "--hints", "--gzip"})
            QTest::newRow(option) << option;
    }
    void connectsDespite()
    {
        QFETCH(const QString, option);
        const Balanced site({option});
        HostDriver driver(site.box);
        QCOMPARE(driver.outcome("a"), "connected");
        QCOMPARE(driver.call("a", "echo"), "{}");
    }

    void keepsACookieInMemoryForItsServerAlone()
    {
        const Balanced site({"--pin"});
        const NodeServer neighbor(httpFixture(), {site.box.journalOption()});
        site.box.writeConfig(
            "mcp: {discovery_concurrency: 1}\nmcp_servers:\n"
            + (urlEntry("a", site.server.url()) + urlEntry("twin", site.server.url()) + urlEntry("b", neighbor.url()))
                  .toUtf8());
        QCOMPARE(site.run("status").count("connected"), 3);
        const QList<Json> greetings = site.box.journal("method", "initialize");
        QCOMPARE(greetings.size(), 3);
        for (const Json &greeting : greetings)
            QVERIFY(!greeting["headers"].contains("cookie"));
        for (QDirIterator files(site.box.home().folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            VERIFY_LACKS(site.box.read(files.next()), "planted-node");
    }

    void unpacksUpToTheLimitOfAMessage()
    {
        const Balanced site({"--gzip"});
        HostDriver driver(site.box);
        QCOMPARE(driver.call("a", "echo", R"({"bytes": 12000000})").size(), 12'000'002);
        VERIFY_HAS(driver.call("a", "echo", R"({"bytes": 70000000})"), "64 MiB");
    }

    void waitsAsLongAsItIsAsked()
    {
        const Balanced site({"--refuse=method", "--status=429", "--retry-after=900"});
        ManualClock clock;
        HostDriver driver(site.box, clock);
        VERIFY_HAS(driver.outcome("a"), "429");
        QCOMPARE(clock.wallTime().secsTo(driver.status("a").retryTime.value_or(QDateTime())), 900);
    }

    void finishesACallWhileAListFails()
    {
        Balanced site({});
        HostDriver driver(site.box);
        SlowCall call(site, driver);
        site.set("status", "503");
        site.set("refuse", "tools/list");
        VERIFY_OK(driver.ask(Reload{}));
        AWAIT_EQUAL(driver.status("a").degradations.size(), 1);
        QCOMPARE(driver.exposedTools("a").size(), 7);
        site.box.remove("held");
        AWAIT_EQUAL(call.outcome, "done");

        site.set("refuse", "");
        AWAIT(driver.status("a").degradations.isEmpty());
        QCOMPARE(site.box.journal("method", "initialize").size(), 1);
    }

    void finishesACallWhileAnotherIsRefused()
    {
        Balanced site({});
        HostDriver driver(site.box);
        SlowCall call(site, driver);
        site.set("status", "401");
        site.set("refuse", "delete_note");
        VERIFY_HAS(driver.call("a", "delete_note").toLower(), "sign");
        site.box.remove("held");
        AWAIT_EQUAL(call.outcome, "done");
    }
};

PATCHBAY_TEST(BalancerTest)
#include "balancertest.moc"
