#pragma once

#include "tests/support/testhome.h"
#include "tests/support/testservers.h"

namespace patchbay::test {

/// fixtures/registry.mjs, with two servers to a page. It becomes the registry of the test's home.
class MockRegistry
{
public:
    /// `servers` is a JSON list of server.json documents, with ' in place of ".
    MockRegistry(const TestHome &box, const QString &servers)
        : m_box(box)
        , m_server(testFile("fixtures/registry.mjs"),
                   {"--servers=" + box.path("registry.json"), "--page=2", box.journalOption()})
    {
        box.write("registry.json", servers.toUtf8().replace('\'', '"'));
        box.write(".hermes/patchbay/settings.json", dumpJson({{"version", 1}, {"registry_url", url()}}));
    }

    QString url() const { return m_server.url({}); }
    QList<Json> requests() const { return m_box.journal("registry"); }

private:
    const TestHome &m_box;
    NodeServer m_server;
};

/// Puts stand-ins for Node of that version on the servers' PATH, and hides every other runtime. `npx` notes its
/// arguments and its variables in the file `npx`, and then is the stdio fixture.
inline void fakeNode(const TestHome &box, const QByteArray &version = "22.1.0")
{
    const QByteArray realPath = "PATH='" + qgetenv("PATH") + "'\n";
    box.writeScript("bin/node", "echo v" + version);
    box.writeScript("bin/npx", realPath + "{ echo \"$@\"; env; } > '" + box.path("npx").toUtf8() + "'\nexec node '"
                                   + stdioFixture().toUtf8() + '\'');
    box.write(".hermes/.env", "PATH=" + box.path("bin").toUtf8() + '\n');
    box.write("profile", "PATH=" + box.path("bin").toUtf8() + '\n');
}

} // namespace patchbay::test
