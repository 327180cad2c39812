#include "core/config/filter/bulkchange.h"

#include "core/config/filter/namewords.h"
#include "core/config/filter/rulesynthesis.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QStringList enabledBy(const ToolFilter &filter, QStringList names)
{
    const RuleSet rules(filter.activeRules());
    names.removeIf([&](const QString &name) { return (rules.firstMatch(name) >= 0) != filter.include.has_value(); });
    return names;
}

QStringList apiNames()
{
    QStringList names;
    for (const char *verb : {"get", "post", "delete"}) {
        for (const char *product : {"zones_dns", "zones_cache", "accounts_dlp", "workers"}) {
            for (int thing = 0; thing < 40; ++thing)
                names.append(QString("%1_%2_thing%3").arg(verb, product).arg(thing));
        }
    }
    return names;
}

/// Few words, so that patterns fit, and among them all that means something in a rule.
QStringList randomNames(QRandomGenerator &random)
{
    static const QStringList words{"get", "getter", "dns", "Zone", "a",    "*",    "[*]",
                                   "?",   "[",      "]",   "[!a]", "${x}", "区域", "😀"};
    static const QStringList separators{"_", "_", "_", "-", ".", ""};
    QStringList names;
    for (int count = random.bounded(1, 200); count > 0; --count) {
        QString name = words[random.bounded(words.size())];
        for (int more = random.bounded(4); more > 0; --more)
            name += separators[random.bounded(separators.size())] + words[random.bounded(words.size())];
        names.append(name);
    }
    names.removeDuplicates();
    return names;
}

QStringList randomPart(QRandomGenerator &random, QStringList names)
{
    const QString word = names[random.bounded(names.size())].left(3);
    const int noise = random.bounded(3) * 10;
    names.removeIf([&](const QString &name) { return name.contains(word) == (random.bounded(100) < noise); });
    return names;
}

QStringList expectedAfter(BulkAction action, const QStringList &enabled, const QStringList &operands, QStringList names)
{
    names.removeIf([&](const QString &name) {
        if (operands.contains(name) && action <= BulkAction::Disable)
            return action == BulkAction::Disable;
        return action == BulkAction::EnableOnly || !enabled.contains(name);
    });
    return names;
}

ToolFilter afterBulk(const ToolFilter &filter, BulkAction action, const QStringList &operands)
{
    return *applyBulkAction(filter, action, operands, {.names = apiNames(), .complete = true}, RuleStyle::Shortest);
}

QString groupsOf(const QStringList &names)
{
    const PrefixGroups groups = groupByPrefix(names);
    QStringList parts;
    for (int group = 0; group < groups.prefixes.size(); ++group)
        parts.append(QString("%1:%2").arg(groups.prefixes[group]).arg(groups.groupOf.count(group)));
    return parts.join(u' ');
}

} // namespace

class BulkChangeTest : public QObject
{
    Q_OBJECT

private slots:
    void findsThePatternThatAUserWouldWrite_data()
    {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("rules");
        QTest::newRow("prefix") << "^get_zones_dns" << "get_zones_dns_*";
        QTest::newRow("infix") << "_dns_" << "*_zones_dns_*";
        QTest::newRow("suffix") << "thing7$" << "*_thing7";
        QTest::newRow("both ends") << "^get.*thing7$" << "get_*_thing7";
        QTest::newRow("and a name") << "^delete|^get_workers_thing1$" << "delete_* get_workers_thing1";
        QTest::newRow("too few") << "^(get|post)_workers_thing7$" << "get_workers_thing7 post_workers_thing7";
    }

    void findsThePatternThatAUserWouldWrite()
    {
        QFETCH(const QString, wanted);
        QFETCH(const QString, rules);
        const ToolFilter filter = afterBulk({}, BulkAction::EnableOnly, apiNames().filter(QRegularExpression(wanted)));
        QCOMPARE(filter.include->join(u' '), rules);
    }

    void selectsExactlyTheWantedTools()
    {
        int withPatterns = 0;
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            const KnownTools tools{.names = randomNames(random), .complete = true};
            ToolFilter filter{.exclude = {"get*", "gone"}, .prompts = false};
            for (int step = 0; step < 6; ++step) {
                const auto action = BulkAction(random.bounded(int(BulkAction::ReplacePatterns) + 1));
                const auto style = random.bounded(4) == 0 ? RuleStyle::Names : RuleStyle::Shortest;
                const QStringList operands = action == BulkAction::ReplacePatterns ? filter.activeRules()
                                             : action <= BulkAction::Disable       ? randomPart(random, tools.names)
                                                                                   : QStringList();
                const ToolFilter before = filter;
                const ToolFilter planned = *applyBulkAction(before, action, operands, tools, style);
                for (const FilterChange &change : changesBetween(before, planned))
                    filter = *applyChange(filter, change, tools);

                const QStringList expected =
                    expectedAfter(action, enabledBy(before, tools.names), operands, tools.names);
                QVERIFY2(enabledBy(filter, tools.names) == expected, qPrintable(QString("seed %1").arg(seed)));
                QVERIFY(filter.resources && !filter.prompts);
                QVERIFY(filter.include || !before.include || action == BulkAction::UseBlocklist);
                QVERIFY(!filter.activeRules().join(u' ').contains("${"));
                withPatterns += action == BulkAction::EnableOnly && !std::ranges::all_of(*filter.include, namesOneTool);
            }
        }
        QVERIFY(withPatterns > 30);
    }

    void tellsANameFromTheRuleForAnother()
    {
        const ToolFilter filter{.include = exactRules({"a*"}, {"a[*]", "a[**]", "ab"})};
        QCOMPARE(enabledBy(filter, {"a*", "a[*]", "a[**]", "ab"}), QStringList{"a*"});
    }

    void keepsTheRulesThatAreStillRight()
    {
        const ToolFilter filter{.exclude = {"delete_*", "gone", "get_zones_dns_thing1"}};
        QCOMPARE(afterBulk(filter, BulkAction::Disable, apiNames().filter("get_zones_dns")).exclude,
                 (QStringList{"delete_*", "gone", "get_zones_dns_*"}));
    }

    void takesAnAllowlistWhereThatIsMuchShorter()
    {
        QStringList names = apiNames();
        const QString kept = names.takeFirst();
        QCOMPARE(afterBulk({}, BulkAction::Disable, names).include, QStringList{kept});
        QCOMPARE(afterBulk({}, BulkAction::Disable, apiNames()).include, QStringList());
    }

    void neverAllowsABlockedToolThatIsGoneForNow()
    {
        const QString gone = "get_zones_dns_secret";
        const ToolFilter filter =
            afterBulk({.exclude = {gone}}, BulkAction::EnableOnly, apiNames().filter("get_zones_dns"));
        QCOMPARE(enabledBy(filter, {gone}), QStringList());
    }

    void neverWidensAFilterByDisabling()
    {
        const QStringList names = apiNames();
        const QStringList scattered = names.filter(QRegularExpression("^(?!.*_dns_).*thing[1-3]?[1-8]$|_cache_|_dlp_"));
        const QStringList dns = names.filter("_dns_");
        const QStringList later{"get_zones_dns_secret", "get_zones_dns_thing_secret", "get_users_thing7"};
        QStringList others = names;
        others.removeIf([&](const QString &name) { return dns.contains(name); });
        for (const QStringList &disabled : {scattered, others})
            QCOMPARE(enabledBy(afterBulk({.exclude = {"*secret*"}}, BulkAction::Disable, disabled), later.first(2)),
                     QStringList());

        const ToolFilter allowlist{.include = QStringList{"*_thing7", "get_zones_dns_*"}};
        QCOMPARE(
            *afterBulk(allowlist, BulkAction::Disable, names.filter(QRegularExpression("^[pd].*_thing7$"))).include,
            (QStringList{"get_zones_dns_*", "get_*_thing7"}));
        const KnownTools tools{.names = {"get_a_list", "get_b_list", "get_c_list", "get_a_secret"}, .complete = true};
        const Result<ToolFilter> narrowed = applyBulkAction({.include = QStringList{"get_?_*"}}, BulkAction::Disable,
                                                            {"get_a_secret"}, tools, RuleStyle::Shortest);
        QCOMPARE(enabledBy(*narrowed, tools.names + QStringList{"get_users_list"}), tools.names.first(3));
    }

    void failsClosedOnAPartialList()
    {
        const KnownTools partial{.names = apiNames()};
        const QStringList some = apiNames().filter("delete_workers");
        const auto apply = [&](const ToolFilter &filter, BulkAction action) {
            return applyBulkAction(filter, action, some, partial, RuleStyle::Shortest);
        };
        QCOMPARE(apply({}, BulkAction::EnableOnly)->include, some);
        QCOMPARE(apply({}, BulkAction::Disable)->exclude, some);
        VERIFY_ERROR(apply({.exclude = {"delete_*"}}, BulkAction::Enable), EditRefused, "list of tools");
        VERIFY_ERROR(apply({.include = some}, BulkAction::UseBlocklist), EditRefused, "list of tools");
    }

    void groupsNamesByASensiblePrefix()
    {
        QCOMPARE(
            groupsOf({"github_create_issue", "github_create_pr", "github_list_prs", "github_list_tags", "github_me"}),
            "github:1 github_create:2 github_list:2");
        QCOMPARE(groupsOf({"github_create_issue", "github_me", "slack.post", "slack.read", "ping"}),
                 "github:2 slack:2 :1");
        QCOMPARE(groupsOf({"listUsers", "listTeams", "getUser", "getTeam"}), "get:2 list:2");
        VERIFY_HAS(groupsOf(apiNames()), "get_accounts_dlp:40 get_workers:40 get_zones:80");
        QCOMPARE(groupsOf({}), "");
    }
};

PATCHBAY_TEST(BulkChangeTest)
#include "bulkchangetest.moc"
