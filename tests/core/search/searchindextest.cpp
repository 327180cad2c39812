#include "core/search/searchindex.h"

#include "core/base/bytes/rawjson.h"
#include "tests/support/testing.h"

#include <future>

using namespace patchbay;

namespace {

#ifndef Q_MOC_RUN // moc misreads a # inside a raw string.
constexpr auto chartSchema = R"({
    "properties": {"lineWidth": {"description": "In millimetres"}, "style": {"$ref": "#/$defs/Style"}},
    "$defs": {"Style": {"properties": {"palette": {"anyOf": [{"enum": ["viridis"]}, {"type": "null"}]}}}}})";
constexpr auto treeSchema = R"({"properties": {"child": {"$ref": "#"}, "loop": {"$ref": "#/properties/loop"}}})";
#endif

SearchDocument searchable(const QString &exposedName, const QString &description, const QByteArray &schema = "{}")
{
    return {.server = exposedName.section("__", 0, 0),
            .name = exposedName.section("__", 1),
            .exposedName = exposedName,
            .definition =
                "{\"description\":" + RawJson::string(description).toByteArray() + ",\"inputSchema\":" + schema + '}'};
}

QList<SearchDocument> searchableTools()
{
    return {
        searchable("cloud__list_firewall_rules", "Lists the firewall rules. To delete a rule, first find it here."),
        searchable("cloud__create_firewall_rule", "Creates a firewall rule."),
        searchable("cloud__delete_firewall_rule_group", "Deletes a group of firewall rules."),
        searchable("cloud__delete_firewall_rule", "Deletes a firewall rule."),
        searchable("cloud__set_user", "Changes an account."),
        searchable("cloud__get_user_profile", "Gives the profile of a user."),
        searchable("github__create_issue", "Opens an issue in a repository."),
        searchable("gitlab__create_issue", "Opens an issue in a repository."),
        searchable("home__turn_off", "Switches a lamp."),
        searchable("home__turn_on", "Switches a lamp."),
        searchable("home__whoami", "Names the current login."),
        searchable("weather__forecast", "查询城市的天气预报。"),
        searchable("trains__tickets", "查询火车票。"),
        searchable("office__open_deck", "Opens a PowerPoint file."),
        searchable("office__open_pdf", "Opens a PDF file."),
        searchable("office__render", "Draws a chart.", chartSchema),
    };
}

QStringList namesFound(const QList<SearchDocument> &tools, const QString &query, qsizetype limit = 5,
                       const SearchIndex::Filter &accepts = {})
{
    QStringList names;
    for (const SearchHit &hit : SearchIndex(tools).search(query, limit, accepts))
        names.append(tools[hit.document].exposedName);
    return names;
}

} // namespace

class SearchIndexTest : public QObject
{
    Q_OBJECT

private slots:
    void ranksFirst_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("first");
        QTest::newRow("a sentence") << "deletes a firewall rule" << "cloud__delete_firewall_rule";
        QTest::newRow("a synonym") << "remove firewall rule" << "cloud__delete_firewall_rule";
        QTest::newRow("a prefix") << "fore" << "weather__forecast";
        QTest::newRow("a longer word") << "lamplight" << "home__turn_off";
        QTest::newRow("a mistyped word") << "draw a cahrt" << "office__render";
        QTest::newRow("the server") << "new issue on GitLab" << "gitlab__create_issue";
        QTest::newRow("a stop word of the name") << "turn the lamp on" << "home__turn_on";
        QTest::newRow("only stop words") << "on" << "home__turn_on";
        QTest::newRow("two words for one") << "log in" << "home__whoami";
        QTest::newRow("one word for two") << "powerpoint" << "office__open_deck";
        QTest::newRow("a name in a sentence") << "use createFirewallRule now" << "cloud__create_firewall_rule";
        QTest::newRow("a mistyped name") << "whoaim" << "home__whoami";
        QTest::newRow("a mistyped separator") << "turnxon" << "home__turn_on";
        QTest::newRow("known words are no typo") << "get_user" << "cloud__get_user_profile";
        QTest::newRow("Chinese") << "明天的天气怎么样" << "weather__forecast";
        QTest::newRow("one Chinese character") << "票" << "trains__tickets";
        QTest::newRow("a parameter") << "line width" << "office__render";
        QTest::newRow("a parameter's description") << "millimetres" << "office__render";
        QTest::newRow("an enum behind a reference") << "viridis" << "office__render";
        QTest::newRow("a quoted value") << "github issue \"delete firewall rule\"" << "github__create_issue";
        QTest::newRow("a path") << "open ~/firewall/rules.pdf" << "office__open_pdf";
        QTest::newRow("a URL") << "draw https://example.org/firewall/rules" << "office__render";
    }

    void ranksFirst()
    {
        QFETCH(const QString, query);
        QTEST(namesFound(searchableTools(), query).value(0), "first");
    }

    void putsAnExactNameFirst()
    {
        const QList<SearchDocument> tools{
            searchable("a__search_all", "Search, search, search."),
            searchable("a__search", "Looks."),
            searchable("b__a__search", "Search."),
            searchable("a__the", ""),
            searchable("a__+", ""),
        };
        QCOMPARE(namesFound(tools, " SEARCH\n").value(0), "a__search");
        QCOMPARE(namesFound(tools, "A__Search", 2), QStringList({"a__search", "b__a__search"}));
        QCOMPARE(namesFound(tools, "the"), QStringList{"a__the"});
        QCOMPARE(namesFound(tools, "+"), QStringList{"a__+"});
    }

    void readsTheTitleButNotTheDefinitionsName()
    {
        const QList<SearchDocument> tools{
            {.server = "s", .name = "a", .exposedName = "a", .definition = R"({"name":"zebra","title":"Yak"})"},
            {.server = "s", .name = "b", .exposedName = "b", .definition = R"({"annotations":{"title":"Gnu"}})"},
        };
        QCOMPARE(namesFound(tools, "yak"), QStringList{"a"});
        QCOMPARE(namesFound(tools, "gnu"), QStringList{"b"});
        QVERIFY(namesFound(tools, "zebra").isEmpty());
    }

    void keepsTheOrderOfEqualToolsAtAnyLimit()
    {
        const QList<SearchDocument> tools = searchableTools();
        QCOMPARE(namesFound(tools, "repository"), QStringList({"github__create_issue", "gitlab__create_issue"}));
        const QStringList all = namesFound(tools, "open a rule", std::numeric_limits<qsizetype>::max());
        QCOMPARE(all.size(), 8);
        for (qsizetype limit = 0; limit <= all.size(); ++limit)
            QCOMPARE(namesFound(tools, "open a rule", limit), all.first(limit));
    }

    void fillsTheLimitWithAcceptedTools()
    {
        const QList<SearchDocument> tools = searchableTools();
        const auto keepsData = [&tools](qsizetype document) { return !tools[document].name.startsWith("delete"); };
        QStringList names = namesFound(tools, "delete_firewall_rule", 2, keepsData);
        names.sort();
        QCOMPARE(names, QStringList({"cloud__create_firewall_rule", "cloud__list_firewall_rules"}));
    }

    void saysWhetherAllWordsMatched_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<bool>("matchesAll");
        QTest::newRow("stop words") << "please delete the firewall rule" << true;
        QTest::newRow("stand-ins") << "remove a firewal rlue" << true;
        QTest::newRow("a compound for its parts") << "GitHub issue" << true;
        QTest::newRow("Chinese in another order") << "天气查询" << true;
        QTest::newRow("an unknown word") << "delete the firewall zebra" << false;
        QTest::newRow("another tool's word") << "firewall lamp" << false;
        QTest::newRow("an unknown character") << "天气图" << false;
    }

    void saysWhetherAllWordsMatched()
    {
        QFETCH(const QString, query);
        const QList<SearchHit> hits = SearchIndex(searchableTools()).search(query, 1);
        QCOMPARE(hits.size(), 1);
        QTEST(hits.first().matchesAllWords, "matchesAll");
    }

    void findsNothingWithoutAMatchingWord()
    {
        for (const char *query : {"", " ", "?!", "zebra", "on a zebra"})
            QCOMPARE(namesFound(searchableTools(), query), QStringList());
        QCOMPARE(namesFound({}, "anything at all"), QStringList());
    }

    void readsOnlyTheStartOfHugeTexts()
    {
        QString words;
        for (int number = 0; number < 100'000; ++number)
            words += QString(" w%1").arg(number);
        const QList<SearchDocument> tools{searchable("a__big", "walrus" + words + " zebra"), searchable("a__yak", "")};
        QCOMPARE(namesFound(tools, "walrus" + words + " yak"), QStringList{"a__big"});
        QVERIFY(namesFound(tools, "zebra").isEmpty());
    }

    void indexesOddDefinitions()
    {
        const QByteArray deep = QByteArray(R"({"items":)").repeated(250) + "{}" + QByteArray(250, '}');
        QList<SearchDocument> tools{
            searchable("a__tree", "", treeSchema),
            searchable("a__deep", "", deep),
            searchable("a__wrong", "", R"({"properties":[1],"enum":{},"anyOf":7,"$ref":null,"description":[]})"),
            searchable("a__broken", "", "{"),
        };
        for (const SearchDocument &tool : std::as_const(tools))
            QCOMPARE(namesFound(tools, tool.name), QStringList{tool.exposedName});
        QCOMPARE(namesFound(tools, "child loop"), QStringList{"a__tree"});
    }

    void answersSeveralThreadsAtOnce()
    {
        const SearchIndex index(searchableTools());
        const auto isAlwaysRight = [&index] {
            bool isRight = true;
            for (int round = 0; round < 200; ++round)
                isRight &= index.search("removing a \"new\" firewal rule", 1).value(0).document == 3;
            return isRight;
        };
        std::future<bool> other = std::async(std::launch::async, isAlwaysRight);
        QVERIFY(isAlwaysRight());
        QVERIFY(other.get());
    }
};

PATCHBAY_TEST(SearchIndexTest)

#include "searchindextest.moc"
