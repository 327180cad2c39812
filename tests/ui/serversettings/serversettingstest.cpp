#include "core/config/entry/entrykeys.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QString disabledHostedEntry(const QString &more = {})
{
    return urlEntry("web", "http://127.0.0.1:1/mcp", ("enabled: false\n" + more).trimmed());
}

QString settingText(const Panel &panel, const QString &path)
{
    return panel.find<QLineEdit>("field/" + path)->text();
}

void enterSetting(const Panel &panel, const QString &path, const QString &text)
{
    panel.type("field/" + path, text);
    panel.press(Qt::Key_Return);
}

} // namespace

class ServerSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void findsEveryKeyByItsName()
    {
        const TestHome box;
        box.writeServers(commandEntry("local", {"notes"}, "enabled: false") + disabledHostedEntry());
        const Panel panel(box);
        panel.select("web");
        QVERIFY(!panel.window.findChild<QWidget *>("setting/lazy"));
        panel.openTab("Settings");
        for (const EntryKey &key : entryKeys()) {
            if (key.type == EntryKey::Type::Section)
                continue;
            const EntryKey &owner = key.aliasOf.isEmpty() ? key : *findEntryKey(key.aliasOf);
            panel.select(owner.row.servers == EntryKey::Servers::Local ? "local" : "web");
            panel.find<QLineEdit>("serverSettingsSearch")->setText(key.path);
            VERIFY_HAS(panel.text("setting/" + owner.path), owner.row.help.toString());
        }
    }

    void foldsRareSettingsAndSearchesThem()
    {
        const TestHome box;
        box.writeServers(disabledHostedEntry("oauth: {redirect_port: 8123}"));
        const Panel panel(box);
        panel.openTab("Settings");
        QCOMPARE(settingText(panel, "oauth.redirect_port"), "8123");
        QVERIFY(!panel.shows("setting/keepalive_interval") && !panel.shows("setting/idle_timeout_seconds"));
        panel.click("moreSettings" + QString::number(int(EntryKey::Group::Timeouts)));
        QVERIFY(panel.shows("setting/keepalive_interval"));

        panel.find("field/timeout")->setFocus();
        panel.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "mutual tls");
        QVERIFY(panel.shows("setting/client_cert") && !panel.shows("setting/timeout"));
        panel.press(Qt::Key_Tab);
        panel.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "field/client_cert");
        panel.type("serverSettingsSearch", "nonesuch");
        panel.click("serverSettingsEmptyAction");
        panel.click("serverSettingsScope1");
        QVERIFY(panel.shows("setting/oauth.redirect_port") && !panel.shows("setting/timeout"));
    }

    void changesResetsAndUndoes()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "timeout: 30  # slow"));
        const QByteArray original = box.config();
        Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        panel.openTab("Settings");

        panel.click("switch/trust");
        AWAIT(panel.driver.status("a").filter.untrusted);
        QCOMPARE(box.config(), original + "    trust: untrusted\n");
        AWAIT_HAS(panel.cell("serverTable", "a", 1).data(Qt::AccessibleTextRole).toString(), "Asks first");
        panel.click("reset/trust");
        AWAIT(!panel.shows("reset/trust"));
        QCOMPARE(box.config(), original);

        enterSetting(panel, "timeout", "45");
        AWAIT_HAS(box.config(), "timeout: 45  # slow");
        VERIFY_OK(panel.driver.ask(UndoEdit{}));
        AWAIT_EQUAL(settingText(panel, "timeout"), "30");

        panel.type("field/idle_timeout_seconds", "0.2");
        panel.press(Qt::Key_Tab);
        AWAIT_EQUAL(panel.statusOf("a"), "Standby");

        panel.type("serverSettingsSearch", "protocol");
        panel.choose("menu/protocol", "Legacy");
        AWAIT_HAS(box.config(), "protocol: legacy");
    }

    void keepsWhatWasTypedAndForWhichServer()
    {
        const TestHome box;
        const QString first = commandEntry("a", {"notes"}, "enabled: false");
        box.writeServers(first + disabledHostedEntry());
        Panel panel(box);
        panel.openTab("Settings");
        enterSetting(panel, "timeout", "soon");
        VERIFY_HAS(panel.text("problem/timeout"), "above zero");
        panel.select("web");
        panel.find("setting/url");
        QCOMPARE(settingText(panel, "timeout"), "");
        panel.select("a");
        VERIFY_HAS(panel.text("problem/timeout"), "above zero");
        QCOMPARE(settingText(panel, "timeout"), "soon");
        panel.find("field/timeout")->setFocus();
        panel.press(Qt::Key_Escape);
        QVERIFY(!panel.shows("problem/timeout"));

        panel.type("field/timeout", "7");
        box.writeServers(first + "    timeout: 99\n    connect_timeout: 5\n" + disabledHostedEntry());
        AWAIT_EQUAL(settingText(panel, "connect_timeout"), "5");
        QCOMPARE(settingText(panel, "timeout"), "7");

        // The focus stays in the field.
        panel.find<QTableView>("serverTable")->setCurrentIndex(panel.cell("serverTable", "web", 1));
        AWAIT_EQUAL(
            box.config(),
            ("mcp_servers:\n" + first + "    timeout: 7\n    connect_timeout: 5\n" + disabledHostedEntry()).toUtf8());
        panel.type("field/timeout", "8"); // The window closes on it.
    }

    void correctsAnInvalidEntry()
    {
        const TestHome box;
        box.writeServers(
            fixtureEntry("a", {}, "keepalive_interval: often\nsampling: true\nlazzy: true\ntools: {api_key: planted}"));
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Invalid");
        panel.openTab("Settings");
        VERIFY_HAS(panel.text("problem/keepalive_interval"), "number of seconds");
        VERIFY_HAS(panel.text("unknownKeys"), "Did you mean “lazy”?");
        VERIFY_HAS(panel.text("unknownKeys"), "tools.api_key: ••••••");
        panel.click("reset/keepalive_interval");
        for (const QString key : {"sampling", "lazzy", "tools.api_key"}) {
            panel.click("removeKey/" + key);
            AWAIT(!panel.shows("removeKey/" + key));
        }
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QCOMPARE(box.config(), ("mcp_servers:\n" + fixtureEntry("a")).toUtf8());
    }

    void guardsSecretsAndTls()
    {
        const TestHome box;
        box.writeServers(disabledHostedEntry("headers: {X-Api-Key: planted}\noauth: {client_secret: planted}"));
        const Panel panel(box);
        panel.openTab("Settings");
        VERIFY_HAS(panel.text("setting/headers"), "X-Api-Key: ••••••");
        auto *secret = panel.find<QLineEdit>("field/oauth.client_secret");
        QCOMPARE(secret->text() + secret->placeholderText(), "••••••");
        enterSetting(panel, "oauth.client_secret", "typed-secret");
        AWAIT_EQUAL(secret->text() + secret->placeholderText(), "${MCP_WEB_CLIENT_SECRET}");
        QCOMPARE(box.read(".hermes/.env"), "MCP_WEB_CLIENT_SECRET=typed-secret\n");

        panel.click("switch/ssl_verify");
        panel.press(Qt::Key_Return);
        AWAIT(!panel.shows("question"));
        QVERIFY(panel.find<QAbstractButton>("switch/ssl_verify")->isChecked());
        enterSetting(panel, "ssl_verify", "no");
        panel.find("confirmTurnOff");
        VERIFY_LACKS(box.config(), "ssl_verify");
        panel.click("confirmTurnOff");
        AWAIT_HAS(box.config(), "ssl_verify: false");

        box.write("ca.pem", "");
        panel.click("browse/ssl_verify");
        panel.chooseFolder(box.path("ca.pem"));
        AWAIT_HAS(box.config(), "ssl_verify: " + box.path("ca.pem"));
    }

    void leadsToTheFormAndTheTools()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "tools: {exclude: [say, echo]}"));
        const Panel panel(box);
        panel.openTab("Settings");
        VERIFY_HAS(panel.text("setting/tools.exclude"), "2 rules · say, echo");
        panel.click("serverSettingsEdit");
        panel.find("serverDialog")->close();
        panel.click("serverSettingsTools");
        panel.find("toolsTable");
        QVERIFY(!panel.shows("serverSettings"));
    }
};

PATCHBAY_TEST(ServerSettingsTest)

#include "serversettingstest.moc"
