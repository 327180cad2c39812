#include "core/auth/grants/codegrant.h"
#include "core/auth/signinplan.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

Authority authorityOf(const QString &server, const QString &issuer)
{
    const Json metadata{{"issuer", issuer},
                        {"authorization_endpoint", issuer + "/authorize"},
                        {"registration_endpoint", issuer + "/register"},
                        {"authorization_response_iss_parameter_supported", true}};
    return {.issuer = issuer, .metadata = {Document{metadata}}, .provider = providerFor(QUrl(server), issuer)};
}

FormFields queryOf(const QString &link)
{
    return decodeForm(link.section(u'?', 1).toLatin1());
}

const QString callback = "http://127.0.0.1:1/callback";

} // namespace

/// The parts of a sign-in that need no server, and the providers that no test may reach.
class AuthPartsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAChallenge_data()
    {
        QTest::addColumn<QString>("read");
        QTest::newRow(R"(Bearer error="a", scope="x  y", resource_metadata="/m")") << "a||x,y|/m";
        QTest::newRow(R"(Basic realm="scope=\"no\"", scope=no, bearer SCOPE = yes)") << "||yes|";
        QTest::newRow(R"(Bearer error_description="a, \"b\", scope=c",scope="d", DPoP error="e")")
            << R"(|a, "b", scope=c|d|)";
        QTest::newRow("Bearer resource_metadata=https://a.example/m?x=1 error=b") << "b|||https://a.example/m?x=1";
        QTest::newRow("Negotiate YWJj==, Bearer scope=a") << "||a|";
        QTest::newRow("Bearer") << "|||";
    }
    void readsAChallenge()
    {
        const Challenge challenge = parseChallenge(QTest::currentDataTag());
        QTEST((QStringList{challenge.error, challenge.description, challenge.scopes.join(u','),
                           challenge.resourceMetadata}
                   .join(u'|')),
              "read");
    }

    void namesFilesAsHermesDoes()
    {
        QCOMPARE(tokenStem("../my server.v2/"), "my_server_v2");
        QCOMPARE(tokenStem("笔记-é"), "笔记-é");
        QCOMPARE(tokenStem("..."), "default");
        QCOMPARE(tokenStem(QString(200, u'a')).size(), 128);
    }

    void keepsPlusAndSpaceApartInForms()
    {
        QCOMPARE(encodeForm({{"a", "1+2 &é"}, {"empty", ""}}), "a=1%2B2%20%26%C3%A9");
        QCOMPARE(fieldValue(decodeForm("a=1%2B2+%26%C3%A9%2541"), "a"), "1+2 &é%41");
    }

    void asksGoogleForARefreshToken()
    {
        const FormFields google = queryOf(
            CodeGrant(authorityOf("https://a.example", "https://accounts.google.com"), callback).link("id", {}));
        QCOMPARE(fieldValue(google, "access_type") + u' ' + fieldValue(google, "prompt"), "offline consent");
        VERIFY_LACKS(
            CodeGrant(authorityOf("https://a.example", "https://accounts.google.com.example"), callback).link("id", {}),
            "offline");
    }

    void letsFigmaAloneOmitItsIssuer()
    {
        const FormFields answer{{"code", "c"}};
        QVERIFY(CodeGrant(authorityOf("https://mcp.figma.com/mcp", "https://api.figma.com"), callback).codeIn(answer));
        QVERIFY(!CodeGrant(authorityOf("https://a.example/mcp", "https://api.figma.com"), callback).codeIn(answer));
    }

    void explainsFigmasListAndKeepsItsOwnName()
    {
        const QUrl url("https://mcp.figma.com/mcp");
        const AuthContext context{"figma",        url,     {},     {{}, "figma", url, {"figma"}}, {},
                                  &systemClock(), nullptr, nullptr};
        const SignInPlan plan(context, {"figma"}, authorityOf(url.toString(), "https://api.figma.com"), {}, {});
        QCOMPARE(plan.scopes(), QStringList{"mcp:connect"});
        QCOMPARE(plan.client(callback).text("client_name"), "Patchbay");
        QCOMPARE(plan.client(callback).text("token_endpoint_auth_method"), "client_secret_post");

        const OAuthReply refusal = readOAuthReply(HttpResponse{{403, {}, {}, url}, "Forbidden"}, "client_id");
        const SignInFailure failure = plan.explain(SignInStage::Client, refusal.error(), callback);
        VERIFY_HAS(failure.error.message.toString(),
                   "“Forbidden”. Figma registers only client names that are on its own list");
        QCOMPARE(failure.fixes.value(0), SignInFix::EnterClientName);
    }
};

PATCHBAY_TEST(AuthPartsTest)
#include "authpartstest.moc"
