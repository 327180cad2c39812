#pragma once

#include <QProcess>

/// The servers that tests run against, and the config entries that name them.

namespace patchbay::test {

class TestHome;

/// A path within tests/.
QString testFile(const QString &relative);
QString stdioFixture();
QString httpFixture();
/// The main script of @modelcontextprotocol/server-NAME.
QString referenceServer(const QString &name);

/// Skips the whole test if Node is older.
void requireNode(int majorVersion);
bool canSandbox();
/// Skips the whole test on a machine that forbids sandboxes.
void requireSandbox();
/// A program of the virtual environment build/NAME. Without that, skips the whole test.
QString requirePythonProgram(const QString &environment, const QString &program = "python");

/// Entries for TestHome::writeServers(). `more` holds further keys, one to a line.
QString commandEntry(const QString &name, const QStringList &commandLine, const QString &more = {});
/// Runs this JavaScript.
QString nodeEntry(const QString &name, const QString &source, const QString &more = {});
QString fixtureEntry(const QString &name, const QStringList &options = {}, const QString &more = {});
/// A fixture that answers as these lines of tests/fixtures/script.mjs say. They have ' in place of ".
QString scriptedEntry(const TestHome &box, const QString &name, const QStringList &lines,
                      const QStringList &options = {}, const QString &more = {});
/// tests/fixtures/prober.mjs, which tries what a sandbox may forbid.
QString proberEntry(const QString &name);
QString urlEntry(const QString &name, const QString &url, const QString &more = {});

/// For a server that would otherwise outlive a test that crashed.
void startTiedToTest(QProcess &process, const QStringList &commandLine);
/// A loopback port on which nothing listened a moment ago, for a program that cannot choose one.
QString freePort();
/// Ends the test program if nothing comes to listen there.
void awaitPort(const QString &port);

/// A Node program that listens on a free loopback port for as long as this object lives.
class NodeServer
{
public:
    explicit NodeServer(const QString &script, const QStringList &arguments = {});
    ~NodeServer() { stop(); }
    Q_DISABLE_COPY_MOVE(NodeServer)

    QString url(const QString &path = "/mcp") const { return "http://127.0.0.1:" + m_port + path; }
    void stop();

private:
    QProcess m_process;
    QString m_port;
};

} // namespace patchbay::test
