#include "core/base/limits.h"
#include "tests/support/hostdriver.h"
#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

QList<TrafficEntry> trafficOf(HostDriver &driver)
{
    const Result<TrafficPage> page = driver.ask(AwaitTraffic{"a"});
    return page ? page->entries : QList<TrafficEntry>();
}

/// The last with this in its title.
TrafficEntry entryAbout(HostDriver &driver, const QString &part)
{
    QList<TrafficEntry> entries = trafficOf(driver);
    entries.removeIf([&](const TrafficEntry &entry) { return !entry.title.contains(part); });
    return entries.value(entries.size() - 1);
}

QString allTextOf(HostDriver &driver)
{
    QString text;
    for (const TrafficEntry &entry : trafficOf(driver))
        text += entry.title + entry.request + entry.reply + entry.failure.toString();
    return text;
}

} // namespace

class TrafficTest : public QObject
{
    Q_OBJECT

private slots:
    void pairsEachRequestWithItsReply()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--ask-client"}, "timeout: 0.5"));
        HostDriver driver(box);
        driver.call("a", "echo", "{\"word\": \"hello\"}");
        const TrafficEntry call = entryAbout(driver, "tools/call echo");
        QCOMPARE(call.outcome, TrafficOutcome::Succeeded);
        QVERIFY(call.elapsed);
        VERIFY_HAS(call.request, "{\"word\": \"hello\"}");
        VERIFY_HAS(call.reply, "\"result\"");

        QCOMPARE(entryAbout(driver, "notifications/initialized").outcome, TrafficOutcome::Delivered);
        QCOMPARE(entryAbout(driver, "made/up").kind, TrafficKind::ServerRequest);
        VERIFY_HAS(entryAbout(driver, "made/up").reply, "-32601");

        driver.call("a", "wait");
        QCOMPARE(entryAbout(driver, "tools/call wait").outcome, TrafficOutcome::Cancelled);
        driver.call("a", "echo", "{\"exit\": 3}");
        VERIFY_HAS(entryAbout(driver, "tools/call echo").failure.toString(), "Exited with code 3");
    }

    void waitsForWhatComesNext()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        HostDriver driver(box);
        driver.call("a", "echo");
        std::optional<Result<TrafficPage>> next;
        driver.host.send(AwaitTraffic{"a", driver.ask(AwaitTraffic{"a"})->revision}, this,
                         [&](const Result<TrafficPage> &page) { next = page; });
        VERIFY_OK(driver.ask(AwaitConfig{}));
        QVERIFY(!next);

        driver.call("a", "get_process");
        AWAIT(next);
        QCOMPARE((*next)->entries.first().title, "tools/call get_process");
    }

    void masksSecretsEvenAfterTheEntryHasDroppedThem()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "env: {API_KEY: planted-1234}"));
        HostDriver driver(box);
        VERIFY_HAS(driver.call("a", "echo", "{\"said\": \"planted-1234\", \"password\": \"planted-too\"}"),
                   "planted-1234");
        box.writeServers(fixtureEntry("a", {}, "enabled: false"));
        AWAIT_EQUAL(driver.state("a"), "off");
        VERIFY_HAS(allTextOf(driver), "said");
        VERIFY_LACKS(allTextOf(driver), "planted");
    }

    void showsASignInWithoutItsCredentials()
    {
        OAuthServer guarded({"--tokens={\"unheard_of\": \"planted-extra\"}"});
        guarded.signInAsHermes({{"access_token", "at-planted-stale"}});
        HostDriver driver(guarded.box);
        QCOMPARE(driver.outcome("a"), "connected");

        const TrafficEntry renewal = entryAbout(driver, "/token");
        QCOMPARE(renewal.kind, TrafficKind::SignIn);
        VERIFY_HAS(renewal.request, "\"grant_type\":\"refresh_token\"");
        VERIFY_HAS(renewal.reply, "\"expires_in\":3600");
        for (const char *part : {"401 Unauthorized", "unheard_of", "Authorization: Bearer •"})
            VERIFY_HAS(allTextOf(driver), part);
        VERIFY_LACKS(allTextOf(driver), "planted");
    }

    void staysWithinItsLimits()
    {
        TrafficLog log(systemClock());
        TrafficLog::Note evicted(&log, TrafficKind::Request, "first", QByteArray("{}"));
        for (int i = 0; i < 1500; ++i)
            TrafficLog::Note(&log, TrafficKind::Request, "small", QByteArray("{}"))
                .end(TrafficOutcome::Succeeded, QByteArray("{}"));
        evicted.end(TrafficOutcome::Succeeded);
        QCOMPARE(log.pageSince(0)().entries.size(), 1000);
        QCOMPARE(log.pageSince(0)().oldestKept, 502);

        for (int i = 0; i < 50; ++i)
            TrafficLog::Note(&log, TrafficKind::Notification, "large", QByteArray(limits::mebibyte, 'x'))
                .end(TrafficOutcome::Delivered);
        const QList<TrafficEntry> entries = log.pageSince(0)().entries;
        QCOMPARE(entries.size(), 32);
        QVERIFY(entries.last().isCut);
    }
};

PATCHBAY_TEST(TrafficTest)

#include "traffictest.moc"
