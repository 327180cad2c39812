#include "tests/support/testservers.h"

#include "core/base/json.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include <nlohmann/json.hpp>

namespace patchbay::test {

namespace {

QString entry(const QString &name, const QString &keys)
{
    return "  " + name + ":\n    " + keys.trimmed().replace(u'\n', "\n    ") + u'\n';
}

QString inYaml(const Json &value)
{
    return QString::fromUtf8(dumpJson(value));
}

} // namespace

QString testFile(const QString &relative)
{
    return PATCHBAY_TESTS_FOLDER "/" + relative;
}

QString stdioFixture()
{
    return testFile("fixtures/stdio.mjs");
}

QString httpFixture()
{
    return testFile("fixtures/http.mjs");
}

QString referenceServer(const QString &name)
{
    return testFile("node_modules/@modelcontextprotocol/server-" + name + "/dist/index.js");
}

void requireNode(int majorVersion)
{
    QProcess node;
    node.start("node", {"--print", "parseInt(process.versions.node)"});
    if (!node.waitForFinished(waitLimit))
        qFatal("Node does not run. tests/run.sh installs it.");
    if (node.readAll().trimmed().toInt() < majorVersion)
        skipWholeTest(qPrintable(QString("it needs Node %1 or newer.").arg(majorVersion)));
}

QString requirePythonProgram(const QString &environment, const QString &program)
{
    const QDir folder(testFile("../build/" + environment));
    if (folder.exists(".installed"))
        return QDir::cleanPath(folder.filePath("bin/" + program));
    const QByteArray reason =
        "it needs build/" + environment.toUtf8() + ", which tests/run.sh installs with Python 3.11 to 3.13, from PyPI.";

    skipWholeTest(reason.constData());
}

QString commandEntry(const QString &name, const QStringList &commandLine, const QString &more)
{
    const std::vector<QString> arguments(commandLine.begin() + 1, commandLine.end());
    return entry(name, "command: " + inYaml(commandLine.first()) + "\nargs: " + inYaml(arguments) + u'\n' + more);
}

QString nodeEntry(const QString &name, const QString &source, const QString &more)
{
    return commandEntry(name, {"node", "--eval", source}, more);
}

QString fixtureEntry(const QString &name, const QStringList &options, const QString &more)
{
    return commandEntry(name, QStringList{"node", stdioFixture()} + options, more);
}

QString scriptedEntry(const TestHome &box, const QString &name, const QStringList &lines, const QStringList &options,
                      const QString &more)
{
    box.write(name + ".script", lines.join(u'\n').replace(u'\'', u'"').toUtf8());
    return fixtureEntry(name, options + QStringList{"--script=" + box.path(name + ".script")}, more);
}

QString proberEntry(const QString &name)
{
    return commandEntry(name, {"node", testFile("fixtures/prober.mjs")});
}

bool canSandbox()
{
    return QProcess::execute("bwrap", {"--unshare-all", "--ro-bind", "/", "/", "true"}) == 0;
}

void requireSandbox()
{
    if (!canSandbox())
        skipAsForbidden("This machine does not let bubblewrap run.");
}

QString urlEntry(const QString &name, const QString &url, const QString &more)
{
    return entry(name, "url: " + inYaml(url) + u'\n' + more);
}

void startTiedToTest(QProcess &process, const QStringList &commandLine)
{
    process.start("setpriv", QStringList{"--pdeathsig", "KILL"} + commandLine);
}

QString freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return QString::number(server.serverPort());
}

void awaitPort(const QString &port)
{
    const auto accepts = [&] {
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, port.toUShort());
        return socket.waitForConnected(waitLimit);
    };
    if (!QTest::qWaitFor(accepts, waitLimit))
        qFatal("Nothing listens on port %s", qPrintable(port));
}

NodeServer::NodeServer(const QString &script, const QStringList &arguments)
{
    // The SDK's HTTP server uses the global `crypto`, which Node 18 has only on request.
    const QStringList options{"--experimental-global-webcrypto", "--import",
                              QUrl::fromLocalFile(testFile("fixtures/loopback.mjs")).toString()};
    m_process.start("node", options + QStringList{script} + arguments);
    static const QRegularExpression announcement(R"(PORT (\d+)\n)");
    QString output;
    while (m_port.isEmpty()) {
        if (!m_process.waitForReadyRead(waitLimit))
            qFatal("%s did not listen: %s", qPrintable(script), m_process.readAllStandardError().constData());
        output += m_process.readAllStandardOutput();
        m_port = announcement.match(output).captured(1);
    }
}

void NodeServer::stop()
{
    m_process.kill();
    m_process.waitForFinished(waitLimit);
}

} // namespace patchbay::test
