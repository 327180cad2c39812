#include "tests/interop/journey.h"

#include "models/servers/logmodel.h"
#include "models/tools/tooltablemodel.h"
#include "tests/support/testservers.h"

namespace patchbay::test {

QString watchedEntry(const QStringList &scriptAndArguments)
{
    const QString notePid =
        "data:text/javascript,import fs from 'node:fs'; fs.appendFileSync('pids', process.pid + '\\n')";
    return commandEntry("real", QStringList{"node", "--import", notePid} + scriptAndArguments);
}

void takeJourney(const TestHome &box, const Expectations &expected)
{
    box.write(".hermes/state.db", {}); // The window names a tool as Hermes does only where Hermes has run.
    Panel panel(box);
    AWAIT_EQUAL(panel.statusOf("real"), "Connected");
    QCOMPARE(panel.driver.status("real").degradations.value(0).toString(), "");
    VERIFY_HAS(panel.driver.call("real", expected.tool, expected.arguments), expected.result);

    panel.openTab("Logs");
    AWAIT_HAS(panel.column("logTable", LogModel::TextColumn).join(u'\n'), expected.logLine);

    panel.click("probeButton");
    QCOMPARE(panel.text("serverName"), expected.name);
    QCOMPARE(panel.text("revision"), expected.revision);
    QCOMPARE(panel.text("toolset"), "mcp-real");
    AWAIT_EQUAL(panel.text("probeVerdict"), "Connection successful.");

    panel.openTab("Tools");
    const QByteArray before = box.config();
    QVERIFY(panel.driver.exposedTools("real").contains(expected.tool));
    panel.clickCell("toolsTable", expected.tool, ToolTableModel::CheckColumn);
    AWAIT_EQUAL(box.config(), before + "    tools:\n      exclude:\n        - " + expected.tool.toUtf8() + '\n');
    AWAIT(!panel.driver.exposedTools("real").contains(expected.tool));
    AWAIT_HAS(panel.text("toolInspector"), "mcp__real__");

    const QByteArrayList pids = box.read("pids").split('\n');
    const auto anyRuns = [&] {
        return std::ranges::any_of(pids, [](const QByteArray &pid) { return isRunning(pid.toInt()); });
    };
    QCOMPARE(anyRuns(), panel.driver.status("real").transport == TransportKind::Stdio);
    panel.clickCell("serverTable", "real", ServerTableModel::SwitchColumn);
    AWAIT_EQUAL(panel.statusOf("real"), "Off");
    VERIFY_HAS(box.config(), "enabled: false");
    AWAIT(!anyRuns());
}

} // namespace patchbay::test
