#include "core/net/client/proxychoice.h"
#include "tests/support/hostdriver.h"
#include "tests/support/oauthserver.h"

#include <QDir>
#include <QRegularExpression>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// Linux takes 0.0.0.0 to this machine, and it is no loopback address. So it stands in for a server elsewhere.
QString elsewhere(const NodeServer &server, const QString &scheme = "http")
{
    return server.url().replace("http://127.0.0.1", scheme + "://0.0.0.0");
}

/// A real tinyproxy or microsocks, for the user "me" with the password "hush-hush".
class RealProxy
{
public:
    RealProxy(const TestHome &box, bool socks)
    {
        box.write("tinyproxy.conf",
                  "Port " + port.toUtf8() + "\nListen 127.0.0.1\nBasicAuth me hush-hush\nLogLevel Connect\n");
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        if (socks)
            startTiedToTest(m_process, {"microsocks", "-i", "127.0.0.1", "-p", port, "-u", "me", "-P", "hush-hush"});
        else
            startTiedToTest(m_process, {"tinyproxy", "-d", "-c", box.path("tinyproxy.conf")});
        awaitPort(port);
    }
    ~RealProxy()
    {
        m_process.kill();
        m_process.waitForFinished(waitLimit);
    }
    Q_DISABLE_COPY_MOVE(RealProxy)

    QString address(const QString &scheme, const QString &password = "hush%2Dhush") const
    {
        return scheme + "://me:" + password + "@127.0.0.1:" + port;
    }
    QString log() { return m_log += m_process.readAll(); }

    const QString port = freePort();

private:
    QProcess m_process;
    QString m_log;
};

QString routeOf(HostDriver &driver, const QString &server)
{
    return driver.ask(ProbeServer{server})->steps.value(1).detail.toString();
}

} // namespace

/// Real proxies, and a server with a private CA that demands a client certificate.
class NetworkTest : public QObject
{
    Q_OBJECT

    TestHome m_pki;

    QString inPki(QString text) const { return text.replace("PKI", m_pki.path()); }

private slots:
    void initTestCase()
    {
        // Wine cannot run openssl, so its test command has done that.
        if (const QString made = qEnvironmentVariable("PATCHBAY_TEST_PKI"); !made.isEmpty()) {
            for (const QFileInfo &file : QDir(made).entryInfoList(QDir::Files))
                m_pki.write(file.fileName(), m_pki.read(file.filePath()));
            return;
        }
        QProcess openssl;
        openssl.start(testFile("fixtures/makepki.sh"), {m_pki.path()});
        QVERIFY2(openssl.waitForFinished(waitLimit) && openssl.exitCode() == 0, openssl.readAllStandardError());
    }

    void bypasses_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<bool>("bypassed");
        const auto row = [](const char *list, const char *url, bool bypassed) {
            QTest::addRow("%s|%s", list, url) << url << bypassed;
        };
        row("*", "https://a.example", true);
        row("example.com", "https://example.com", true);
        row("example.com", "https://a.b.EXAMPLE.com.", true);
        row("example.com", "https://badexample.com", false);
        row(".example.com", "https://a.example.com", true);
        row("x.test, *.example.com", "https://a.example.com", true);
        row("*.example.com", "https://example.com.evil.test", false);
        row("example.com:8443", "https://example.com:8443", true);
        row("example.com:8443", "https://example.com", false);
        row("10.0.0.0/8", "http://10.9.8.7", true);
        row("10.0.0.0/8", "http://11.0.0.1", false);
        row("0.1", "http://10.0.0.1", false);
        row("fd00::/8", "http://[fd12::1]", true);
        row("[fd00::1]:80", "http://[fd00::1]", true);
        row(" , ", "https://a.example", false);
    }

    void bypasses()
    {
        QFETCH(const QString, url);
        QTEST(isBypassed(QUrl(url), QString(QTest::currentDataTag()).section(u'|', 0, 0)), "bypassed");
    }

    void prefersTheVariableOfTheScheme()
    {
        const auto way = [](const char *url, const ProxySettings &settings) {
            const Result<ProxyChoice> choice = chooseProxy(QUrl(url), settings);
            return choice ? choice->description.toString() : errorText(choice);
        };
        QCOMPARE(way("https://a.example", {"plain:1", "secure:2", "any:3"}),
                 "Through the proxy secure:2, from HTTPS_PROXY");
        QCOMPARE(way("http://a.example", {"plain:1", "secure:2", "any:3"}),
                 "Through the proxy plain:1, from HTTP_PROXY");
        QCOMPARE(way("https://a.example", {"plain:1", "", "socks://any"}),
                 "Through the SOCKS5 proxy any:1080, from ALL_PROXY");
        QCOMPARE(way("http://[::1]", {"plain:1"}), "Direct, on this machine");
        VERIFY_HAS(way("http://a.example", {"socks4://me:hush@old"}), "HTTP_PROXY is no proxy that Patchbay can use");
    }

    void goesThroughARealProxy_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("proxyScheme");
        QTest::addColumn<QString>("scheme");
        QTest::newRow("tinyproxy") << "http_proxy" << "http" << "http";
        QTest::newRow("tinyproxy, tunnelled") << "HTTPS_PROXY" << "http" << "https";
        QTest::newRow("microsocks") << "all_proxy" << "socks" << "http";
        QTest::newRow("microsocks, with TLS") << "ALL_PROXY" << "socks5" << "https";
    }

    void goesThroughARealProxy()
    {
        SKIP_ON_WINDOWS("tinyproxy and microsocks");
        QFETCH(const QString, variable);
        QFETCH(const QString, proxyScheme);
        QFETCH(const QString, scheme);
        TestHome box;
        RealProxy proxy(box, proxyScheme != "http");
        const NodeServer far(httpFixture(), {box.journalOption(), inPki(scheme == "https" ? "--tls=PKI" : "--plain")});
        const NodeServer near(httpFixture());
        box.variables[variable] = proxy.address(proxyScheme);
        box.writeServers(
            urlEntry("far", elsewhere(far, scheme), inPki("ssl_verify: PKI/ca.pem\nclient_cert: PKI/both.pem"))
            + urlEntry("near", near.url()));
        HostDriver driver(box);
        QCOMPARE(driver.call("far", "echo"), "{}");
        QCOMPARE(driver.call("near", "echo"), "{}");
        AWAIT_HAS(proxy.log(), QUrl(elsewhere(far)).authority());
        VERIFY_LACKS(proxy.log(), QUrl(near.url()).authority());
        VERIFY_LACKS(box.read("journal"), "proxy-authorization");
        VERIFY_HAS(routeOf(driver, "far"), "proxy 127.0.0.1:" + proxy.port + ", from " + variable.toUpper());
        QCOMPARE(routeOf(driver, "near"), "Direct, on this machine");

        box.write(".hermes/.env", (variable + u'=' + proxy.address(proxyScheme, "wrong-hush")).toUtf8());
        AWAIT_HAS(driver.outcome("far"),
                  QRegularExpression("^failed: .*proxy 127.0.0.1:" + proxy.port + ".* password"));
        VERIFY_LACKS(driver.log("far"), "hush");

        box.write(".hermes/.env", (variable + u'=' + proxyScheme + "://127.0.0.1:" + freePort()).toUtf8());
        AWAIT(driver.outcome("far").contains("failed") && !driver.outcome("far").contains(proxy.port));
        VERIFY_HAS(driver.outcome("far"), "proxy 127.0.0.1:");

        box.write(".hermes/.env", box.read(".hermes/.env") + "\nno_proxy=example.com,0.0.0.0/8");
        AWAIT_EQUAL(driver.outcome("far"), "connected");
        QCOMPARE(routeOf(driver, "far"), "Direct, because of NO_PROXY");
    }

    void signsInByTheSameRoute()
    {
        SKIP_ON_WINDOWS("tinyproxy");
        OAuthServer site({inPki("--tls=PKI")});
        RealProxy proxy(site.box, false);
        site.box.variables.insert({{"https_proxy", proxy.address("http")}, {"SSL_CERT_FILE", m_pki.path("ca.pem")}});
        // The provider is known by another name than the server, so that the proxy's log tells the two apart.
        const QString provider = elsewhere(site.server, "https").replace("/mcp", "/auth");
        site.set("resource", QString(R"({"authorization_servers": ["%1"]})").arg(provider));
        site.box.writeServers(
            urlEntry("a", site.server.url().replace("http:", "https:"), inPki("client_cert: PKI/both.pem")));
        VERIFY_HAS(site.run("login a --flow device"), "exit 0");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        AWAIT_HAS(proxy.log(), "CONNECT " + QUrl(provider).authority());
    }

    void verifiesAndShowsACertificate_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("outcome");
        const QString trusting = "ssl_verify: PKI/ca.pem\n";
        QTest::newRow("one file") << trusting + "client_cert: PKI/both.pem" << "connected";
        QTest::newRow("two keys") << trusting + "client_cert: PKI/client.pem\nclient_key: PKI/client.key"
                                  << "connected";
        QTest::newRow("a pair") << trusting + "client_cert: [PKI/client.pem, PKI/client.key]" << "connected";
        QTest::newRow("a password") << trusting + "client_cert: [PKI/client.pem, PKI/locked.key, hush-hush]"
                                    << "connected";
        QTest::newRow("unverified") << "ssl_verify: false\nclient_cert: PKI/both.pem" << "connected";
        QTest::newRow("unknown CA") << "client_cert: PKI/both.pem" << "name that file in “ssl_verify”";
        QTest::newRow("another CA") << "ssl_verify: PKI/stranger.pem\nclient_cert: PKI/both.pem"
                                    << "No secure connection";
        QTest::newRow("no such CA") << "ssl_verify: PKI/gone.pem" << "gone.pem, which does not exist";
        QTest::newRow("no certificate") << trusting << "wants a client certificate";
        QTest::newRow("a stranger's") << trusting + "client_cert: [PKI/stranger.pem, PKI/stranger.key]"
                                      << "“client_cert”";
        QTest::newRow("no key") << trusting + "client_cert: PKI/client.pem" << "Name the key’s file in “client_key”";
        QTest::newRow("wrong password") << trusting + "client_cert: [PKI/client.pem, PKI/locked.key, no-hush]"
                                        << "needs its password";
    }

    void verifiesAndShowsACertificate()
    {
        SKIP_ON_WINDOWS("client certificates");
        QFETCH(const QString, keys);
        QFETCH(const QString, outcome);
        const TestHome box;
        const NodeServer server(httpFixture(), {inPki("--tls=PKI")});
        const QString url = server.url().replace("http:", "https:");
        // The first entry's connection is open by then, and must not serve the second.
        box.writeConfig(
            "mcp: {discovery_concurrency: 1}\nmcp_servers:\n"
            + inPki(urlEntry("first", url, "ssl_verify: false\nclient_cert: PKI/both.pem") + urlEntry("a", url, keys))
                  .toUtf8());
        HostDriver driver(box);
        QCOMPARE(driver.outcome("first"), "connected");
        VERIFY_HAS(driver.outcome("a"), outcome);
        VERIFY_LACKS(driver.log("a"), "hush");
    }

    void advisesTheSecureFormOfARedirect()
    {
        SKIP_ON_WINDOWS("client certificates");
        const TestHome box;
        const NodeServer server(httpFixture(), {inPki("--tls=PKI")});
        const QString secure = server.url({}).replace("http:", "https:");
        box.writeServers(inPki(urlEntry("a", secure + "/redirect/307?to=" + server.url("/a/"),
                                        "ssl_verify: PKI/ca.pem\nclient_cert: PKI/both.pem")));
        VERIFY_ERROR(HostDriver(box).connection("a"), WrongAddress, secure + "/a/");
    }
};

PATCHBAY_TEST(NetworkTest)
#include "networktest.moc"
