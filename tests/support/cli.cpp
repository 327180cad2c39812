#include "tests/support/cli.h"

#include "core/host/local/homelock.h"
#include "core/platform/childprocess.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QDir>

namespace patchbay::test {

Cli::Cli(const TestHome &box, const QStringList &arguments, const QString &program)
{
    process.setProcessEnvironment(toProcessEnvironment(box.variables));
    process.setWorkingDirectory(box.path(box.workingFolder));
    process.start(QDir(PATCHBAY_PROGRAMS_FOLDER).filePath(program), arguments);
}

Daemon::Daemon(const TestHome &box)
    : Cli(box, {"daemon"})
{
    if (!QTest::qWaitFor([this] { return outputSoFar().contains("is running"); }, waitLimit))
        qFatal("The daemon did not start: %s", qPrintable(outputSoFar()));
}

LaterEngine::LaterEngine(const TestHome &box, const QStringList &options)
{
    const QString socket = HomeLock::take(box.home(), box.variables)->socket;
    m_process.start("node",
                    QStringList{testFile("fixtures/laterengine.mjs"), "--socket=" + socketAddress(socket)} + options);
    if (!m_process.waitForReadyRead(waitLimit))
        qFatal("The later engine did not listen: %s", m_process.readAllStandardError().constData());
}

LaterEngine::~LaterEngine()
{
    m_process.kill();
    m_process.waitForFinished(waitLimit);
}

Cli::~Cli()
{
    stop();
    process.waitForFinished(waitLimit);
}

void Cli::stop() const
{
    signalProcess(process.processId(), StopSignal::Terminate);
}

void Cli::collect()
{
    m_out += process.readAllStandardOutput();
    m_err += process.readAllStandardError();
}

int Cli::code()
{
    const bool ended = QTest::qWaitFor([this] { return process.state() == QProcess::NotRunning; }, 2 * waitLimit);
    collect();
    if (process.error() == QProcess::FailedToStart) // Its exit code would read as a success.
        qFatal("patchbay-cli did not start: %s", qPrintable(process.errorString()));
    if (!ended || process.exitStatus() == QProcess::CrashExit)
        qFatal("patchbay-cli hung or crashed: %s", m_err.constData());
    return process.exitCode();
}

QString Cli::out()
{
    code();
    return m_out;
}

QString Cli::err()
{
    code();
    return m_err;
}

Json Cli::json()
{
    const Result<Json> document = parseJson(out().toUtf8());
    return document ? *document : Json{{"notJson", out() + err()}};
}

QString Cli::outputSoFar()
{
    collect();
    return m_out + m_err;
}

} // namespace patchbay::test
