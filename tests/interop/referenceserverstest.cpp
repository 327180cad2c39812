#include "tests/interop/journey.h"
#include "tests/support/testservers.h"

using namespace patchbay::test;

namespace {

Expectations ofEverything(const QString &logLine)
{
    return {"mcp-servers/everything", "2025-11-25", "echo", R"({"message": "你好"})", "Echo: 你好", logLine};
}

} // namespace

class ReferenceServersTest : public QObject
{
    Q_OBJECT

private slots:
    void everythingOverStdio()
    {
        const TestHome box;
        box.writeServers(watchedEntry({referenceServer("everything"), "stdio"}));
        takeJourney(box, ofEverything("Starting default (STDIO) server"));
    }

    void everythingOverStreamableHttp()
    {
        const TestHome box;
        const NodeServer server(referenceServer("everything"), {"streamableHttp"});
        box.writeServers(urlEntry("real", server.url()));
        takeJourney(box, ofEverything("over http"));
    }

    void everythingOverSse()
    {
        const TestHome box;
        const NodeServer server(referenceServer("everything"), {"sse"});
        box.writeServers(urlEntry("real", server.url("/sse"), "transport: sse"));
        takeJourney(box, ofEverything("over sse"));
    }

    void filesystem()
    {
        const TestHome box;
        box.write("notes/plan.txt", "");
        box.writeServers(watchedEntry({referenceServer("filesystem"), "~/notes"}));
        takeJourney(box, {"secure-filesystem-server", "2025-11-25", "list_directory", R"({"path": "."})", "plan.txt",
                          "running on stdio"});
    }
};

PATCHBAY_TEST(ReferenceServersTest)
#include "referenceserverstest.moc"
