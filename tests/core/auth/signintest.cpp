#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"

#include <QTcpServer>

using namespace patchbay;
using namespace patchbay::test;

/// Discovery, registration and the grant, against providers that bend or break the specification.
class SignInTest : public QObject
{
    Q_OBJECT

private slots:
    void writesHermesFiles()
    {
        const OAuthServer site({R"(--metadata={"jwks_uri": null})", "--challenge=scope=\"read\""}, {});
        VERIFY_HAS(site.run("status"), "needs-sign-in");
        QVERIFY(!QFile::exists(site.box.path("opened")));
        VERIFY_HAS(site.run("login a"), "exit 0\nSigned in to a. The sign-in renews automatically.");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        VERIFY_HAS(site.box.config(), "    auth: oauth\n");
        AWAIT_HAS(site.box.read("page"), "<h1>Signed in to a</h1>");

        Json tokens = site.file();
        QVERIFY(std::abs(tokens["expires_at"].get<double>() - double(QDateTime::currentSecsSinceEpoch() + 3600)) < 120);
        tokens.erase("expires_at");
        const Json expected{{"scope", "read"},
                            {"hermes_issuer", site.server.url("/auth")},
                            {"access_token", "at-planted-3"},
                            {"token_type", "Bearer"},
                            {"expires_in", 3600},
                            {"refresh_token", "rt-planted-3"}};
        QCOMPARE(dumpJson(tokens), dumpJson(expected));
        QCOMPARE(textOf(site.file(".client.json")["redirect_uris"][0]), site.sent("authorize", "redirect_uri"));
        QCOMPARE(textOf(site.file(".client.json")["issuer"]), site.server.url("/auth"));
        QCOMPARE(textOf(site.file(".meta.json")["token_endpoint"]), site.server.url("/auth/token"));
        QCOMPARE(site.sent("register", "application_type"), "native");
        for (const QString name : {"", "a.json", "a.client.json", "a.meta.json", "a.json.refresh.lock"}) {
            const QFileInfo file(site.box.path(".hermes/mcp-tokens/" + name));
            QVERIFY2(isPrivate(file.filePath()), qPrintable(name));
        }
    }

    void signsInDespite_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("keys");
        const auto row = [](const char *name, const QStringList &options, const QString &keys = {}) {
            QTest::newRow(name) << options << keys;
        };
        row("calls alone are guarded", {"--open=all"});
        row("only the list is challenged", {"--open=initialize,notifications/initialized", "--pointer=/elsewhere"});
        row("OpenID's URL under a path", {"--openid"});
        row("no resource metadata", {"--resource=none", "--issuer="});
        row("no metadata at all", {"--resource=none", "--issuer=", "--no-metadata"});
        row("a slash after the issuer", {R"(--resource={"authorization_servers": ["ORIGIN/auth/"]})"});
        row("another issuer that is allowed", {"--metadata={\"issuer\": \"https://other.example\"}"},
            "oauth: {issuer: 'https://other.example'}");
        row("a form with a 201", {"--form"});
        row("a lifetime in a string", {R"(--tokens={"expires_in": "600"})"});
        row("a lifetime of zero", {R"(--tokens={"expires_in": 0})"});
        row("no lifetime or type", {R"(--tokens={"expires_in": null, "token_type": null})"});
        row("a secret without a method",
            {R"(--registered={"client_secret": "s-planted", "token_endpoint_auth_method": null})"});
        row("another method than stated",
            {R"(--registered={"client_secret": "s-planted", "token_endpoint_auth_method": "client_secret_post"})"});
        row("no public clients", {R"(--metadata={"token_endpoint_auth_methods_supported": ["client_secret_post"]})"});
        row("no registration", {R"(--metadata={"registration_endpoint": null})"},
            "oauth: {client_id: mine, client_secret: my+planted secret}");
        row("localhost alone", {"--needs-localhost"}, "oauth: {redirect_host: localhost}");
    }
    void signsInDespite()
    {
        QFETCH(const QStringList, options);
        QFETCH(const QString, keys);
        OAuthServer site(options, keys);
        VERIFY_HAS(site.run("login a"), "exit 0");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(site.refreshes(), 0);
        VERIFY_LACKS(site.allFiles(), "null");

        site.set("valid-from", textOf(site.file()["access_token"]).right(1) + ".5");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(site.refreshes(), 1);
    }

    void stopsAt_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("--metadata={\"issuer\": \"https://evil.example\"}")
            << "/auth names another issuer, “https://evil.example”";
        QTest::newRow(R"(--metadata={"code_challenge_methods_supported": null})") << "without PKCE";
        QTest::newRow("--metadata={\"token_endpoint\": \"http://a.example/token\"}") << "needs HTTPS";
        QTest::newRow("--metadata={\"authorization_endpoint\": \"file:///etc/passwd\"}") << "needs HTTPS";
        QTest::newRow("--resource={\"resource\": \"https://a.example/mcp\"}") << "another resource";
        QTest::newRow(R"(--resource={"resource": "ORIGIN/m"})") << "another resource";
        QTest::newRow("--no-metadata") << "publishes no metadata";
        QTest::newRow(R"(--refuse={"register": [403, {}]})") << "set oauth.client_id";
        QTest::newRow("--needs-localhost") << "set oauth.redirect_host to localhost";
        QTest::newRow("--callback={\"iss\": \"https://evil.example\", \"error\": \"x\"}")
            << "came from the issuer “https://evil.example”";
        QTest::newRow(R"(--callback={"error": "access_denied", "error_description": "<b>No</b>"})")
            << "“Your approval”. The provider says “<b>No</b>” (access_denied)";
        QTest::newRow(R"(--refuse={"token": [200, {"error": "invalid_target"}]})")
            << "“Get the token”. The provider says “invalid_target”. It refuses the resource";
        QTest::newRow(R"(--tokens={"access_token": "a\r\nX: y"})") << "no header can carry";
    }
    void stopsAt()
    {
        QFETCH(const QString, words);
        const OAuthServer site({QTest::currentDataTag()});
        site.signInAsHermes();
        const QByteArray before = site.allFiles();
        const QString output = site.run("login a");
        VERIFY_HAS(output, "exit 1");
        VERIFY_HAS(output, words);
        QCOMPARE(site.allFiles(), before);
        QVERIFY(site.box.journal("wellKnown", "/.well-known/oauth-authorization-server").isEmpty());
    }

    void sendsTheRightResource_data()
    {
        QTest::addColumn<QString>("advertised");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("sent");
        QTest::newRow("slash") << "ORIGIN/mcp/" << "" << "ORIGIN/mcp/";
        QTest::newRow("parent") << "ORIGIN" << "" << "ORIGIN";
        QTest::newRow("query") << "ORIGIN/mcp?v=1+2" << "" << "ORIGIN/mcp?v=1+2";
        QTest::newRow("overridden") << "api://x" << "oauth: {resource: 'api://y'}" << "api://y";
        QTest::newRow("left out") << "ORIGIN/mcp" << "oauth: {resource: false}" << "";
    }
    void sendsTheRightResource()
    {
        QFETCH(const QString, advertised);
        QFETCH(const QString, keys);
        QFETCH(QString, sent);
        OAuthServer site({"--resource=" + dumpJson({{"resource", advertised}})}, keys);
        sent.replace("ORIGIN", site.server.url({}));
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.sent("authorize", "resource"), sent);
        QCOMPARE(site.sent("token", "resource"), sent);

        site.set("valid-from", "4");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(site.refreshes(), 1);
        QCOMPARE(site.sent("token", "resource"), sent);
        QCOMPARE(site.run("list").contains("oauth.resource"), !keys.isEmpty());
    }

    void choosesScopes_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("scope");
        const QString challenge = "--challenge=scope=\"c1 c2\"";
        const QString resource = R"(--resource={"scopes_supported": ["r"]})";
        const QString offline = R"(--metadata={"scopes_supported": ["openid", "offline_access"]})";
        QTest::newRow("configured") << QStringList{challenge, resource} << "oauth: {scope: [x, y]}" << "x y";
        QTest::newRow("the challenge's") << QStringList{challenge, resource} << "" << "c1 c2";
        QTest::newRow("the resource's") << QStringList{resource, offline} << "" << "r offline_access";
        QTest::newRow("none") << QStringList{offline} << "" << "";
    }
    void choosesScopes()
    {
        QFETCH(const QStringList, options);
        QFETCH(const QString, keys);
        const OAuthServer site(options, keys);
        VERIFY_HAS(site.run("login a"), "exit 0");
        QTEST(site.sent("authorize", "scope"), "scope");
    }

    void mergesTheEndpointsQuery()
    {
        const OAuthServer site({"--authorize-query=?tenant=a%2Bb&response_type=token"});
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.sent("authorize", "tenant"), "a+b");
        QCOMPARE(site.sent("authorize", "search").count("response_type"), 1);
        QCOMPARE(site.sent("authorize", "response_type"), "code");
    }

    void usesAMetadataDocumentOnlyIfItIsItsOwn()
    {
        const OAuthServer site({R"(--metadata={"client_id_metadata_document_supported": true})"},
                               "oauth: {client_metadata_url: 'https://a.example/c.json'}");
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.sent("token", "client_id"), "https://a.example/c.json");

        site.box.writeServers(urlEntry("a", site.server.url()));
        VERIFY_HAS(site.run("login a"), "Registered as “Patchbay”");
    }

    void reusesItsPortAndRegistersAgainIfThatIsTaken()
    {
        const OAuthServer site;
        VERIFY_HAS(site.run("login a"), "exit 0");
        VERIFY_HAS(site.run("reauth a"), "The saved registration");
        QCOMPARE(site.requests("register").size(), 1);

        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, QUrl(site.sent("authorize", "redirect_uri")).port()));
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.requests("register").size(), 2);

        site.box.writeServers(
            urlEntry("a", site.server.url(), QString("oauth: {redirect_port: %1}").arg(squatter.serverPort())));
        VERIFY_HAS(site.run("login a"), "change “oauth.redirect_port”");
    }

    void offersToReregisterWhenNothingCallsBack()
    {
        OAuthServer site;
        VERIFY_HAS(site.run("login a"), "exit 0");
        site.set("forget-clients", "2");
        site.box.writeServers(urlEntry("a", site.server.url(), "oauth: {timeout: 0.5}"));
        VERIFY_HAS(site.run("login a"), "run the command again with --register-afresh");
        VERIFY_HAS(site.run("call a echo"), "exit 0");

        site.box.writeServers(urlEntry("a", site.server.url()));
        VERIFY_HAS(site.run("login a --register-afresh"), "exit 0");
    }

    void asksForAMissingScopeOnce()
    {
        OAuthServer site({"--challenge=scope=read", "--call-scope=write"});
        VERIFY_HAS(site.run("login a"), "exit 0");
        VERIFY_HAS(site.run("call a echo"), "exit 3\npatchbay-cli: The server wants the scope “write”");
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.sent("authorize", "scope"), "read write");
        VERIFY_HAS(site.run("call a echo"), "exit 0");

        VERIFY_HAS(site.run("reauth a"), "exit 0");
        QCOMPARE(site.sent("authorize", "scope"), "read write");

        site.set("call-scope", "admin");
        site.set("tokens", R"({"scope": "read write"})");
        VERIFY_HAS(site.run("call a echo"), "exit 3");
        VERIFY_HAS(site.run("login a"), "did not grant the scope “admin”");
        VERIFY_HAS(site.run("call a echo"),
                   "exit 1\npatchbay-cli: The server wants the scope “admin”. The last sign-in already asked");
    }

    void remembersAChallengeThatOnlyACallGets()
    {
        const OAuthServer site({"--open=all", "--pointer=/elsewhere", "--challenge=scope=x"});
        VERIFY_HAS(site.run("call a echo"), "exit 3");
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.sent("authorize", "scope"), "x");
    }

    void leavesAStaticKeyAlone()
    {
        const OAuthServer site({}, "auth: oauth\nheaders: {Authorization: Bearer wrong}");
        site.signInAsHermes();
        VERIFY_HAS(site.run("call a echo"), "exit 1\npatchbay-cli: The server refused the API key");
        VERIFY_HAS(site.run("login a"), "sends a key of its own");
        QVERIFY(site.box.journal("token", "at-planted-0").isEmpty());
        QVERIFY(site.box.journal("wellKnown").isEmpty());
    }

    void namesAFaultOfTheEntryAndBlamesNoServer()
    {
        const OAuthServer site;
        site.box.writeServers(
            urlEntry("a", site.server.url().replace("http:", "https:"), "auth: oauth\nclient_cert: /nowhere.pem"));
        const QString output = site.run("login a");
        VERIFY_HAS(output, "/nowhere.pem, which does not exist");
        VERIFY_LACKS(output, "It answers");
    }
};

PATCHBAY_TEST(SignInTest)
#include "signintest.moc"
