#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QComboBox>

using namespace patchbay;
using namespace patchbay::test;

namespace {

struct Run
{
    QString tool;
    NamedValues fields;
    QString expected;      ///< In the dialog, once the call is over.
    bool asksBack = false; ///< The user declines what the server asks meanwhile.
};

// The default of "data" would have the server fetch a page from the internet.
const QList<Run> runs{
    {"echo", {{"message", "hello"}}, "Echo: hello"},
    {"get-annotated-message", {{"messageType", "success"}, {"includeImage", "Yes"}}, "image/png"},
    {"get-env", {}, "\"INNOCENT\": \"••••••\""},
    {"get-resource-links", {{"count", "2"}}, "demo://resource/dynamic/text/2"},
    {"get-resource-reference", {{"resourceType", "Text"}}, "Resource 1: This is a plaintext resource"},
    {"get-roots-list", {}, "no roots are currently configured"},
    {"get-structured-content", {{"location", "Chicago"}}, "Structured content"},
    {"get-sum", {{"a", "2"}, {"b", "40"}}, "is 42"},
    {"get-tiny-image", {}, "image/png"},
    {"gzip-file-as-resource", {{"data", "data:text/plain,hello"}}, "application/gzip"},
    {"simulate-research-query", {{"topic", "tides"}}, "Research Report: tides"},
    {"toggle-simulated-logging", {}, "Started simulated"},
    {"toggle-subscriber-updates", {}, "Started simulated"},
    {"trigger-elicitation-request", {}, "declined", true},
    {"trigger-long-running-operation", {{"duration", "0.2"}, {"steps", "2"}}, "operation completed"},
    {"trigger-sampling-request", {{"prompt", "hello"}}, "rejected", true},
    {"trigger-url-elicitation", {{"url", "http://127.0.0.1/"}}, "declined", true},
};

} // namespace

class EverythingToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void runsEachToolFromItsForm()
    {
        const TestHome box;
        box.write(".hermes/.env", "KEPT_APART=planted-12345678\n");
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")},
                                      "sampling: {enabled: true}\nenv: {INNOCENT: '${KEPT_APART}'}"));
        Panel panel(box);
        QStringList expected;
        std::ranges::transform(runs, std::back_inserter(expected), &Run::tool);
        const auto offered = [&] {
            QStringList names = panel.driver.status("a").tools.knownTools().names;
            names.sort();
            return names;
        };
        AWAIT_EQUAL(offered(), expected);

        for (const Run &run : runs) {
            panel.clickCell("toolsTable", run.tool, ToolTableModel::NameColumn);
            AWAIT(panel.text("toolInspector").startsWith(run.tool + u'\n'));
            panel.click("runTool");
            for (const auto &[field, value] : run.fields) {
                if (panel.find<QComboBox>("argument/" + field))
                    panel.choose("argument/" + field, value);
                else
                    panel.type("argument/" + field, value);
            }
            panel.click("runStart");
            if (run.asksBack)
                panel.click("cancel");
            AWAIT_HAS(panel.text("runStatus") + panel.text("runResult"), run.expected);
            panel.click("runClose");
            AWAIT(!panel.shows("runDialog"));
        }
    }
};

PATCHBAY_TEST(EverythingToolsTest)

#include "everythingtoolstest.moc"
