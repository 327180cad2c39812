#include "core/agents/accesschange.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QStringList ruleServers{"a", "b", "a:b"};

QString permissionIn(const AgentAccess &access, const QString &server, const QString &tool)
{
    return permissionName(AccessRules(access).permissionOf(server, tool));
}

} // namespace

class AccessRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void decides_data()
    {
        QTest::addColumn<QStringList>("allow");
        QTest::addColumn<QStringList>("ask");
        QTest::addColumn<QStringList>("block");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const AgentAccess &access, const char *expected) {
            QTest::newRow(name) << access.allow << access.ask << access.block << expected;
        };
        row("no rule", {}, "allow");
        row("another server's", {.block = {"b:*", "aa:*"}}, "allow");
        row("any server", {.block = {"*:get_*"}}, "block");
        row("case matters", {.block = {"a:GET_*"}}, "allow");
        row("a blocked pattern wins over an asked name", {.ask = {"a:get_secret"}, .block = {"a:*"}}, "block");
        row("a blocked name wins over an asked pattern", {.ask = {"a:*"}, .block = {"a:get_secret"}}, "block");
        row("an exception by name", {.allow = {"a:get_secret"}, .ask = {"a:get_*"}, .block = {"a:*"}}, "allow");
        row("an exception by pattern", {.allow = {"a:get_*"}, .block = {"a:*"}}, "allow");
        row("a broad exception", {.allow = {"a:get_*"}, .block = {"a:get_sec*"}}, "block");
        row("an overlap", {.allow = {"a:get_sec*"}, .block = {"a:*t"}}, "block");
        row("an exception for any server", {.allow = {"*:get_*", "*:get_secret"}, .block = {"a:*"}}, "block");
        row("a star is more than one character", {.allow = {"a:get_secre*"}, .block = {"a:get_secre?"}}, "block");
        row("the same rule", {.allow = {"a:get_*"}, .block = {"a:get_*"}}, "block");
        row("an exception to one rule of two", {.allow = {"a:get_*"}, .ask = {"a:*secret"}, .block = {"a:*"}}, "ask");
        row("an exception that asks", {.allow = {"a:get_*"}, .ask = {"a:get_secret"}, .block = {"a:*"}}, "ask");
        row("one server is narrower than any", {.allow = {"a:get_secret"}, .ask = {"*:get_secret"}}, "allow");
    }

    void decides()
    {
        QFETCH(const QStringList, allow);
        QFETCH(const QStringList, ask);
        QFETCH(const QStringList, block);
        QTEST(permissionIn({.allow = allow, .ask = ask, .block = block}, "a", "get_secret"), "expected");
    }

    void takesColonsInNames()
    {
        QCOMPARE(permissionIn({.block = {"a:b:x"}}, "a:b", "x"), "block");
        QCOMPARE(permissionIn({.block = {"a:ns:x"}}, "a", "ns:x"), "block");
    }

    void setsOneToolAndNoOtherWhateverThePatterns()
    {
        const QStringList tools{"get", "get_one", "put", "odd*", "odd[1]", "*"};
        const QStringList patterns{"a:*", "*:get", "a:get*", "*:*", "a:odd?", "b:put"};
        QRandomGenerator random(16);
        AgentAccess access;
        for (int step = 0; step < 2000; ++step) {
            const Permission permission = allPermissions.at(random.bounded(3));
            if (random.bounded(4) == 0) {
                access.rules(permission) = {patterns[random.bounded(6)], patterns[random.bounded(6)]};
                continue;
            }
            const QString &tool = tools[random.bounded(6)];
            const AgentAccess before = access;
            access = *applyChange(access, {.tool = ToolPermission{"a", tool, permission}}, ruleServers);
            for (const QString &each : tools) {
                QCOMPARE(permissionIn(access, "a", each),
                         each == tool ? permissionName(permission) : permissionIn(before, "a", each));
                QCOMPARE(permissionIn(access, "b", each), permissionIn(before, "b", each));
            }
        }
    }

    void letsALaterPatternCoverToolsThatWereAllowed()
    {
        const AgentAccess access{.allow = {"a:x", "a:odd[*]", "b:x"}, .ask = {"*:*"}};
        const AgentAccess blocked = *applyChange(access, {.block = {"a:*"}}, ruleServers);
        QCOMPARE(blocked.allow, QStringList{"b:x"});
        QCOMPARE(permissionIn(blocked, "a", "x"), "block");
    }

    void refusesWhatWouldMatchNothing()
    {
        for (const QString rule : {"delete_*", "a:", ":x", "a: x", "a :x", " a:x", "a:x, a:y", "a:x,a:y"})
            VERIFY_ERROR(applyChange({}, {.block = {rule}}, ruleServers), BadInput, rule);
        VERIFY_ERROR(applyChange({}, {.ask = {"c:*"}}, ruleServers), UnknownName, "“c”");
        VERIFY_ERROR(applyChange({}, {.servers = QStringList{"a", "c"}}, ruleServers), UnknownName, "“c”");
    }

    void followsARenameAndLosesNothing()
    {
        const AgentsConfig config{
            {{.servers = QStringList{"a", "gone"}, .allow = {"gone:x"}, .block = {"a:*", "a:b:*", "*:y"}}},
            {{"a", "x", "one"}, {"gone", "x", "other"}}};
        const AgentsConfig expected{
            {{.servers = QStringList{"gone", "a"}, .allow = {"a:x"}, .block = {"gone:*", "a:b:*", "*:y"}}},
            {{"gone", "x", "one"}, {"a", "x", "other"}}};
        QVERIFY(withServersSwapped(config, "a", "gone", {"gone", "a:b"}) == expected);
        QVERIFY(withServersSwapped(expected, "gone", "a", {"a", "a:b"}) == config);
    }

    void knowsEachAgentsLimits()
    {
        QCOMPARE(ListLimits::of({"codex"}).tools, 2048);
        QCOMPARE(ListLimits::of({"codex"}).tokens, 30'000);
        QCOMPARE(ListLimits::of({"claude-code"}).tokens, std::nullopt);
        QCOMPARE(ListLimits::of({.agent = "claude-code", .tokenBudget = 5}).tokens, 5);
        QCOMPARE(ListLimits::of({.agent = "codex", .tokenBudget = 0}).tokens, std::nullopt);
        QCOMPARE(ListLimits::of({"mine"}, "gemini-cli-mcp-client").tools, 512);
    }
};

PATCHBAY_TEST(AccessRulesTest)
#include "accessrulestest.moc"
