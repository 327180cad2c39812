#include "models/servers/resourcepromptmodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

class ResourcePromptTabTest : public QObject
{
    Q_OBJECT

private slots:
    void expandsTemplates()
    {
        const Json values{{"a", "x y/z"}, {"b", "2"}};
        QCOMPARE(expandedTemplate("n:{a}|{+a}|{/a,b}|{?a,absent,b}|{&absent}|{a:1}|{#b*}", values),
                 "n:x%20y%2Fz|x%20y/z|/x%20y%2Fz/2|?a=x%20y%2Fz&b=2||x|#2");
        QCOMPARE(variablesIn("n:{a:1}{?b*,c}"), (QStringList{"a", "b", "c"}));
    }

    void readsARealServersResourcesAndPrompts()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")}));
        const Panel panel(box);
        panel.openTab("Resources");
        panel.clickCell("resourceTable", "demo://resource/dynamic/text/{resourceId}", 0);
        panel.type("value/resourceId", "none");
        panel.click("offeringRead");
        AWAIT_HAS(panel.text("offeringFault"), "The server refused");
        panel.type("value/resourceId", "7");
        panel.press(Qt::Key_Return);
        AWAIT_HAS(panel.text("offeringResult"), "Resource 7");
        panel.choose("offeringResultSave", "7.txt");
        panel.saveFileAs(box.path("seven.txt"));
        AWAIT(box.read("seven.txt").startsWith("Resource 7"));

        panel.openTab("Prompts");
        panel.type("offeringSearch", "ARGS-");
        QCOMPARE(panel.column("promptTable", 0), QStringList{"args-prompt"});
        panel.clickCell("promptTable", panel.column("promptTable", 1).first(), 0);
        panel.type("value/city", "Oslo");
        panel.press(Qt::Key_Return);
        AWAIT_HAS(panel.text("offeringResult"), "user\nWhat's weather in Oslo");
    }

    void saysWhyThereIsNoList()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--capabilities=tools,resources"}, "tools: {resources: false}")
                         + fixtureEntry("b", {}, "enabled: false"));
        const Panel panel(box);
        panel.openTab("Resources");
        AWAIT_HAS(panel.text("offeringEmpty"), "are disabled");
        panel.openTab("Prompts");
        AWAIT_HAS(panel.text("offeringEmpty"), "has no prompts");
        panel.select("b");
        AWAIT_HAS(panel.text("offeringEmpty"), "Not connected");
    }
};

PATCHBAY_TEST(ResourcePromptTabTest)
#include "resourceprompttabtest.moc"
