#include "core/api/values/tool.h"
#include "core/config/filter/toolnames.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;
using Action = FilterChange::Action;
using OnPattern = FilterChange::OnPattern;

namespace {

const KnownTools known{{"get_a", "get_b", "delete_a", "delete_b", "odd*", "oddity"}, {"get_a", "get_b"}, true};

QStringList exposed(const ToolFilter &filter, const QStringList &names = known.names)
{
    QStringList passing;
    for (const QString &name : names) {
        if (evaluateFilter({Tool{name}}, filter).first().exposed)
            passing.append(name);
    }
    return passing;
}

ToolFilter changed(const ToolFilter &filter, const FilterChange &change)
{
    return *applyChange(filter, change, known);
}

} // namespace

class FilterTest : public QObject
{
    Q_OBJECT

private slots:
    /// The expected values are those of Python's fnmatchcase, or of an exact comparison.
    void matchesRules_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("matches");
        const auto add = [](const QString &rule, const QString &name, bool matches) {
            QTest::newRow(qPrintable(rule + " on " + name.left(20))) << rule << name << matches;
        };
        add("docs", "docs_search", false);
        add("Docs*", "docs", false);
        add("a*", "a/b.c", true);
        add("a,b", "a", false);
        add("?", "😀", true);
        add("[!x]y", "xy", false);
        add("[^x]y", "xy", true);
        add("[]a]", "]", true);
        add("[a-c]", "b", true);
        add("[c-a]", "b", false);
        add("[a-]", "-", true);
        add("a[*", "a[b", true);
        add("\\*", "\\x", true);
        add("[ab]", "[ab]", true);
        add("*a*a*a*a*a*a*a*a*b", QString(5000, u'a'), false);
    }

    void matchesRules()
    {
        QFETCH(const QString, rule);
        QFETCH(const QString, name);
        QTEST(!exposed({QStringList{rule}}, {name}).isEmpty(), "matches");
    }

    void letsIncludeAloneDecide()
    {
        QCOMPARE(exposed({QStringList{"get_a"}, {"get_*"}}), QStringList{"get_a"});
        QCOMPARE(exposed({QStringList()}), QStringList());
    }

    void offersToDropOrSpellOutAPatternInTheWay()
    {
        const ToolFilter filter{{}, {"delete_*", "odd?"}};
        QCOMPARE(errorKind(applyChange(filter, {Action::Expose, {"delete_a"}}, known)), ErrorKind::RuleConflict);
        QCOMPARE(changed(filter, {Action::Expose, {"delete_a"}, OnPattern::Drop}).exclude, QStringList{"odd?"});
        QCOMPARE(changed(filter, {Action::Expose, {"delete_a"}, OnPattern::SpellOut}).exclude,
                 (QStringList{"odd?", "delete_b"}));
        QCOMPARE(exposed(changed({QStringList{"get_*"}}, {Action::Hide, {"get_a"}, OnPattern::SpellOut})),
                 QStringList{"get_b"});
    }

    void keepsTomorrowsToolsOutOfTheReadOnlyPreset()
    {
        const ToolFilter filter = changed({{}, {"get_b"}}, {Action::KeepReadOnly});
        QCOMPARE(exposed(filter, known.names + QStringList{"delete_all"}), QStringList{"get_a"});
    }

    void keepsTheExposedSetAcrossModes()
    {
        const ToolFilter original{{}, {"delete_*"}};
        const ToolFilter including = changed(changed(original, {Action::UseOnlyThese}), {Action::Hide, {"oddity"}});
        QCOMPARE(exposed(including), (QStringList{"get_a", "get_b", "odd*"}));
        QCOMPARE(changed(including, {Action::UseAllExcept}), (ToolFilter{{}, {"delete_*", "oddity"}}));
    }

    void refusesToGuessFromAPartialList()
    {
        QCOMPARE(errorKind(applyChange({QStringList{"get_a"}}, {Action::UseAllExcept}, {known.names, {}, false})),
                 ErrorKind::EditRefused);
    }

    void writesAnOddNameAsARuleForItAlone()
    {
        const ToolFilter filter = changed({}, {Action::Hide, {"odd*"}});
        QCOMPARE(exposed(filter, {"odd*", "oddity"}), QStringList{"oddity"});
        QCOMPARE(changed(filter, {Action::Expose, {"odd*"}}), ToolFilter());
    }

    void registersNamesAsHermesDoes()
    {
        QCOMPARE(registeredName("my-files", "读😀.x"), "mcp__my_files_____x");
        QCOMPARE(registeredName("acme-cloud", "get_accounts_access_identity_providers.scim-groups-list"),
                 "mcp__acme_cloud__get_accounts_access_identity_providers_d3d807f2");
        QCOMPARE(toolsetName("my-files"), "mcp-my-files");
    }
};

PATCHBAY_TEST(FilterTest)
#include "filtertest.moc"
