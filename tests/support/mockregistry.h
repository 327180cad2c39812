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
    box.writeProgram("bin/node", "console.log('v" + version + "')");
    box.writeProgram("bin/npx",
                     "const variables = Object.entries(process.env).map((pair) => pair.join('='));"
                     "fs.rmSync(`${process.env.HOME}/npx`, { force: true });"
                     "note('npx', [args.join(' '), ...variables].join('\\n')); process.argv.length = 2; serve()");
    box.write(".hermes/.env", "PATH=" + box.path("bin").toUtf8() + '\n');
    box.write("profile", "PATH=" + box.path("bin").toUtf8() + '\n');
}

} // namespace patchbay::test
