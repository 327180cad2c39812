#include "core/config/edit/keychange.h"

#include "core/config/edit/keyreport.h"
#include "core/config/entry/configreader.h"
#include "core/config/entry/keyvalues.h"
#include "core/config/store/configfiles.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QRegularExpression>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// A home whose server `a` has these keys, in flow style.
class KeyedHome
{
public:
    explicit KeyedHome(const QString &keys, const QString &before = {})
    {
        box.writeConfig((before + "mcp_servers:\n  a: {" + keys + "}\n").toUtf8());
    }

    Result<EditRecord> change(const QString &path, const QString &text) const
    {
        return files().edit(
            [&](const ConfigContents &contents) { return planKeyChange(contents, "a", *findEntryKey(path), text); });
    }
    Result<EditRecord> remove(const QStringList &steps) const
    {
        return files().edit([&](const ConfigContents &contents) { return planKeyRemoval(contents, "a", steps); });
    }
    QString keys() const { return QString(box.config()).section("  a: {", 1).chopped(2); }
    ConfigContents contents() const { return files().contentsOf(*files().read()); }
    ServerEntry entry() const { return readConfig(contents().root, contents().environment)->servers.last(); }
    KeyReport report() const { return *reportKeys(contents(), "a"); }
    KeyState state(const QString &path) const
    {
        const QList<KeyState> states = report().keys;
        return states.value(std::ranges::find(states, path, &KeyState::path) - states.begin());
    }
    ConfigFiles files() const { return {box.home(), {{}, box.variables}}; }

    TestHome box;
};

/// The keys in the first column of the table under that heading. `.timeout` continues the section of the key before it.
QStringList documentedKeys(const QString &page, const QString &heading, const QString &prefix = {})
{
    const QString section =
        QString(TestHome().read(testFile("../docs/" + page))).section(heading + u'\n', 1).section("\n#", 0, 0);
    QStringList keys;
    for (const QRegularExpressionMatch &line : QRegularExpression("(?m)^\\| (`[^|]*)").globalMatch(section)) {
        for (const QRegularExpressionMatch &match : QRegularExpression("`([^`]+)`").globalMatch(line.captured(1))) {
            const QString name = match.captured(1);
            keys.append(name.startsWith(u'.') ? keys.last().section(u'.', 0, -2) + name : prefix + name);
        }
    }
    return keys;
}

} // namespace

class KeyChangeTest : public QObject
{
    Q_OBJECT

private slots:
    void knowsEveryKeyOfTheManual()
    {
        for (const QStringList &keys :
             {documentedKeys("config.md", "# Keys"), documentedKeys("sign-in.md", "# Keys", "oauth."),
              documentedKeys("connections.md", "# TLS")}) {
            QVERIFY(keys.size() >= 3);
            for (const QString &key : keys)
                QVERIFY2(findEntryKey(key), shown(key));
        }

        // Some keys, such as those of `sampling`, are given only in examples.
        int examples = 0;
        for (const QString page : {"config.md", "sign-in.md", "agents.md", "filters.md"}) {
            const QString text = TestHome().read(testFile("../docs/" + page));
            for (const QRegularExpressionMatch &block : QRegularExpression("(?s)```yaml\n(.*?)```").globalMatch(text)) {
                const ConfigContents contents{parseYaml(block.captured(1).toUtf8())->root.value};
                const YamlValue servers = contents.root[serversKey];
                for (const QString &name : servers.keys()) {
                    QCOMPARE(reportKeys(contents, name)->strays.value(0).steps, QStringList());
                    ++examples;
                }
            }
        }
        QVERIFY(examples >= 4);
    }

    void givesEveryKeyARowOrAStandIn()
    {
        for (const EntryKey &key : entryKeys()) {
            if (key.type == EntryKey::Type::Section)
                continue;
            const EntryKey *owner = key.aliasOf.isEmpty() ? &key : findEntryKey(key.aliasOf);
            QVERIFY2(owner && owner->row.control != EntryKey::Control::None, shown(key.path));
            QVERIFY2(!owner->row.title.isEmpty() && !owner->row.help.isEmpty(), shown(key.path));
            for (const QString &choice : key.choices) {
                const QString option = canonicalText(key, YamlValue::text(choice)).value_or(QString());
                QCOMPARE(std::ranges::count(key.row.options, option, &EntryKey::Option::value), 1);
            }
        }
    }

    void statesTheDefaultsThatTheReaderHas()
    {
        for (const auto &[kind, target] : NamedValues{{"command", "x"}, {"url", "https://a.example/mcp"}}) {
            const YamlValue bare = YamlValue::map({kind}, {YamlValue::text(target)});
            for (const EntryKey &key : entryKeys()) {
                const QString text = defaultValueOf(key, bare, {});
                if (text.isEmpty())
                    continue;
                const QStringList steps = key.path.split(u'.');
                const YamlValue value = YamlValue::plain(key.path == "trust" ? "full" : text);
                YamlValue stated = bare;
                stated.set(steps.first(), steps.size() == 1 ? value : YamlValue::map({steps.last()}, {value}));
                ServerEntry entry = readEntry("a", stated, {});
                QVERIFY2(!entry.invalidity(), shown(key.path));
                entry.problems.clear();
                QVERIFY2(entry == readEntry("a", bare, {}), shown(key.path));
            }
        }
    }

    void changesOneKey_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("after");
        const auto add = [](const char *name, const char *before, const char *path, const char *text,
                            const char *after) { QTest::newRow(name) << before << path << text << after; };
        add("a switch", "", "lazy", "true", ", lazy: true");
        add("back to the default", ", lazy: yes", "lazy", "false", "");
        add("Hermes has another default", ", sampling: {enabled: true}", "sampling.enabled", "false",
            ", sampling: {enabled: false}");
        add("trust", "", "trust", "true", ", trust: untrusted");
        add("trust off", ", trust: other", "trust", "false", "");
        add("no octal", "", "timeout", " 010 ", ", timeout: 10");
        add("a fraction", "", "timeout", "0.5", ", timeout: 0.5");
        add("a number as text", "", "oauth.client_id", "123", ", oauth: {client_id: \"123\"}");
        add("a variable", "", "oauth.client_name", "${HOME}", ", oauth: {client_name: \"${HOME}\"}");
        add("a list", "", "sampling.allowed_models", "a, b,", ", sampling: {allowed_models: [a, b]}");
        add("an emptied section", ", oauth: {scope: a}", "oauth.scope", "", "");
        add("a section that stays", ", oauth: {scope: a, x: 1}", "oauth.scope", "", ", oauth: {x: 1}");
        add("an alias", ", lifecycle: {idle_timeout_seconds: 5}", "idle_timeout_seconds", "9",
            ", lifecycle: {idle_timeout_seconds: 9}");
        add("both spellings", ", idle_timeout_seconds: 1, lifecycle: {idle_timeout_seconds: 5}", "idle_timeout_seconds",
            "", "");
        add("disabled", ", disabled: true, enabled: true", "enabled", "true", "");
        add("a wrong alias", ", disabled: maybe", "enabled", "false", ", enabled: false");
        add("one of two wrong values", ", lazy: 1x, timeout: x", "timeout", "5", ", lazy: 1x, timeout: 5");
        add("a listed key", ", client_cert: [c, k]", "client_key", "n", ", client_cert: [c, n]");
        add("a listed key reset", ", client_cert: [c, k]", "client_key", "", ", client_cert: c");
        add("a password reset", ", client_cert: [c, c, p]", "client_cert.2", "", ", client_cert: c");
    }

    void changesOneKey()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, path);
        QFETCH(const QString, text);
        QFETCH(const QString, after);
        const KeyedHome home("url: http://a.example" + before);
        const QByteArray original = home.box.config();
        const Result<EditRecord> record = home.change(path, text);
        VERIFY_OK(record);
        QVERIFY2(home.contents().root == KeyedHome("url: http://a.example" + after).contents().root,
                 shown(home.keys()));
        VERIFY_OK(home.files().undo(*record));
        QCOMPARE(home.box.config(), original);
    }

    void keepsCommentsAndLineEnds()
    {
        const KeyedHome home("");
        const QByteArray original = "\xEF\xBB\xBFmcp_servers:\r\n    a:  # mine\r\n        command: x\r\n";
        home.box.writeConfig(original);
        VERIFY_OK(home.change("sampling.max_rpm", "3"));
        QCOMPARE(home.box.config(), original + "        sampling:\r\n            max_rpm: 3\r\n");
        VERIFY_OK(home.change("sampling.max_rpm", ""));
        QCOMPARE(home.box.config(), original);
    }

    void refusesWhatIsWrong()
    {
        const KeyedHome home("url: http://a.example, timeout: x, tools: [a]");
        const QByteArray original = home.box.config();
        VERIFY_ERROR(home.change("timeout", "0"), BadInput, "above zero");
        VERIFY_ERROR(home.change("timeout", "1e300"), BadInput, "too large");
        VERIFY_ERROR(home.change("oauth.redirect_port", "70000"), BadInput, "65535");
        VERIFY_ERROR(home.change("oauth.client_id", "${NO_SUCH_ID}"), BadInput, "NO_SUCH_ID");
        VERIFY_ERROR(home.change("oauth.client_metadata_url", "http://a.example/c"), BadInput, "HTTPS");
        VERIFY_ERROR(home.change("oauth.flow", "client_credentials"), BadInput, "oauth.client_id");
        VERIFY_ERROR(home.change("oauth.client_secret", "a••••••"), BadInput, "masked");
        VERIFY_ERROR(home.change("oauth.client_name", "a\nb"), BadInput, "line break");
        VERIFY_ERROR(home.change("oauth.client_name", QString(5000, u'a')), BadInput, "4096");
        VERIFY_ERROR(home.change("client_cert.2", "password"), BadInput, "certificate");
        VERIFY_ERROR(home.change("tools.prompts", "false"), BadInput, "“tools”");
        QCOMPARE(home.box.config(), original);
    }

    void resetsWhatAMergeBringsIn()
    {
        const KeyedHome home("<<: *base, command: x",
                             "base: &base {lazy: true, disabled: true, trust: untrusted, keepalive_interval: 9, "
                             "lifecycle: {idle_timeout_seconds: 5}}\n");
        for (const QString path : {"lazy", "enabled", "trust", "keepalive_interval", "idle_timeout_seconds"}) {
            QVERIFY2(home.state(path).isChanged, shown(path));
            VERIFY_OK(home.change(path, ""));
            QVERIFY2(!home.state(path).isChanged, shown(path));
        }
        const ServerEntry entry = home.entry();
        QVERIFY(entry.enabled && !entry.lazy && !entry.filter.untrusted);
        QCOMPARE(entry.idleTimeout + entry.keepaliveInterval, Duration::zero());
    }

    void putsTypedSecretsInDotEnv()
    {
        const KeyedHome home(
            "url: http://a.example, client_cert: c, client_key: k, identity_header: {name: X-Api-Key}");
        VERIFY_OK(home.change("oauth.client_secret", "first"));
        VERIFY_OK(home.change("oauth.client_secret", "planted-1"));
        VERIFY_OK(home.change("client_cert.2", "planted-2"));
        VERIFY_OK(home.change("identity_header.value", "planted-3"));
        VERIFY_LACKS(home.box.config(), "planted");
        VERIFY_LACKS(home.box.read(".hermes/.env"), "first");
        QCOMPARE(home.state("oauth.client_secret").text, "${MCP_A_CLIENT_SECRET}");
        const ServerEntry entry = home.entry();
        QCOMPARE(entry.oauth.clientSecret, "planted-1");
        QCOMPARE(entry.connection.network.tls.keyPassword, "planted-2");
        QCOMPARE(entry.connection.network.tls.keyFile, home.box.path("k"));
        QCOMPARE(entry.connection.headers.value(0).second, "planted-3");
    }

    void reportsNoSecret()
    {
        const KeyedHome home(
            "url: 'http://a.example/?key=planted', headers: {Authorization: planted-a}, client_cert: [c, k, planted-b], "
            "env: [API_KEY=planted-c], api_keys: [planted-d], extra: {password: planted-e}, copy: planted-f, "
            "identity_header: {name: X-Token, value: planted-g}, oauth: {client_secret: planted-f, client_secrt: planted-h}");
        const KeyReport report = home.report();
        QCOMPARE(report.strays.size(), 5);
        for (const KeyState &state : report.keys)
            VERIFY_LACKS(state.text, "planted");
        for (const StrayKey &stray : report.strays)
            VERIFY_LACKS(stray.text, "planted");
        QCOMPARE(home.state("client_key").text, "k");
    }

    void tellsProblemsApartOnOneLine()
    {
        const KeyedHome home(
            "command: x, lazy: maybe, timeout: 5, lifecycle: {max_lifetime_seconds: x, other: 1}, a.b: 1");
        VERIFY_HAS(home.state("lazy").problems.value(0).cause.toEnglish(), "“lazy”");
        VERIFY_HAS(home.state("max_lifetime_seconds").problems.value(0).cause.toEnglish(), "“lifecycle.max");
        QVERIFY(home.state("timeout").problems.isEmpty());
        for (const StrayKey &stray : home.report().strays)
            VERIFY_OK(home.remove(stray.steps));
        QCOMPARE(home.keys(), "command: x, lazy: maybe, timeout: 5, lifecycle: {max_lifetime_seconds: x}");
    }

    void takesTheSharedTimeoutAsTheDefault()
    {
        const KeyedHome home("command: x", "timeouts: {mcp: {tool_call: 45}}\n");
        QCOMPARE(home.state("timeout").defaultValue, "45");
        QVERIFY(!home.state("timeout").isChanged);
        QVERIFY(home.entry().badges.isEmpty());
    }

    void badgesWhatDiffersFromTheDefault()
    {
        const auto badges = [](const QString &keys) {
            QStringList texts;
            for (const Message &badge : KeyedHome(keys).entry().badges)
                texts.append(badge.toEnglish());
            return texts.join(", ");
        };
        QCOMPARE(badges("command: x, lazy: no, timeout: 120.0, trust: Full, protocol: auto, ssl_verify: false"), "");
        QCOMPARE(
            badges(
                "command: x, timeout: 30, lazy: yes, lifecycle: {idle_timeout_seconds: 9}, trust: other, sampling: {enabled: on}"),
            "Asks first, Sampling, On demand, Stops when idle, Timeout 30 s");
        QCOMPARE(badges("url: http://a.example, protocol: modern, ssl_verify: off, idle_timeout_seconds: 9"),
                 "TLS unchecked, Protocol: stateless");
        QCOMPARE(badges("url: http://a.example, ssl_verify: ca.pem, timeout: soon, lazy: maybe"), "");
    }
};

PATCHBAY_TEST(KeyChangeTest)

#include "keychangetest.moc"
