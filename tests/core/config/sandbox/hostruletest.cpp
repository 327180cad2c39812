#include "core/config/sandbox/hostrule.h"

#include "tests/support/testing.h"

using namespace patchbay;

class HostRuleTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QString>("rule");
        for (const auto &[typed, rule] : std::initializer_list<std::pair<const char *, const char *>>{
                 {"api.example.com", "api.example.com"},
                 {" API.Example.com. ", "api.example.com"},
                 {"api.example.com/", "api.example.com"},
                 {"https://api.example.com/v1?q=1", "api.example.com"},
                 {"postgres://db.example.com:5432/shop", "db.example.com:5432"},
                 {"*.example.com:8443", "*.example.com:8443"},
                 {"例子.中国", "xn--fsqu00a.xn--fiqs8s"},
                 {"localhost:5432", "localhost:5432"},
                 {"127.1:5432", "127.0.0.1:5432"},
                 {"[0:0:0:0:0:0:0:1]:5432", "[::1]:5432"},
                 {"my_host", "my_host"}})
            QTest::newRow(typed) << rule;
    }

    void readsWhatPeopleType()
    {
        QFETCH(const QString, rule);
        const Result<HostRule> read = HostRule::parse(QTest::currentDataTag());
        VERIFY_OK(read);
        QCOMPARE(read->toString(), rule);
        QCOMPARE(HostRule::parse(rule)->toString(), rule);
    }

    void refusesTheRest()
    {
        for (const char *typed :
             {"", "a b", "a.com,b.com", "a.com:0", "a.com:70000", "a.com:http", "10.0.0.0/8", "a.*.com", "*example.com",
              "*.", "*.10.0.0.1", "999.1.1.1", "0.0.0.0:80", "::1", "a..com"})
            QVERIFY2(test::errorText(HostRule::parse(typed)).contains("is not a valid host or port. Write it like"),
                     typed);
        VERIFY_ERROR(HostRule::parse("*"), BadInput, "Any host");
        const Result<HostRule> withPassword = HostRule::parse("postgres://me:hush@db/shop");
        VERIFY_ERROR(withPassword, BadInput, "without a user name");
        VERIFY_LACKS(test::errorText(withPassword), "hush");
    }

    void matchesWholeLabels()
    {
        const HostRule wildcard = *HostRule::parse("*.example.com");
        QVERIFY(wildcard.matches("a.example.com") && wildcard.matches("a.b.example.com"));
        QVERIFY(!wildcard.matches("example.com") && !wildcard.matches("badexample.com"));
        QVERIFY(!wildcard.matches("a.example.com.test") && !HostRule::parse("example.com")->matches("a.example.com"));
    }

    void namesThePortUnlessItIsAWebSite()
    {
        QCOMPARE(hostRuleFor("a.com", 443), "a.com");
        QCOMPARE(hostRuleFor("a.com", 5432), "a.com:5432");
        QCOMPARE(hostRuleFor("127.0.0.1", 80), "127.0.0.1:80");
        QCOMPARE(hostRuleFor("::1", 80), "[::1]:80");
    }
};

PATCHBAY_TEST(HostRuleTest)
#include "hostruletest.moc"
