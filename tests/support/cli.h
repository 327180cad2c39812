#pragma once

#include "tests/support/testhome.h"

#include <QProcess>

namespace patchbay::test {

/// A run of the real patchbay-cli, as the test home's user. Reading a result waits for the end.
class Cli
{
public:
    Cli(const TestHome &box, const QStringList &arguments, const QString &program = "patchbay-cli");
    ~Cli();
    Q_DISABLE_COPY_MOVE(Cli)

    /// As Ctrl+C does. It does not wait.
    void stop() const;

    int code();
    QString out();
    QString err();
    Json json();
    /// Without waiting.
    QString outputSoFar();

    QProcess process;

private:
    void collect();

    QByteArray m_out;
    QByteArray m_err;
};

/// A run of a shell script, in which `$0` is patchbay-cli.
class ShellScript : public Cli
{
public:
    ShellScript(const TestHome &box, const QString &script)
        : Cli(box, {"-c", script, PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli"}, "/bin/sh")
    {}
};

/// A `patchbay-cli daemon` that is listening by the time it has been constructed.
class Daemon : public Cli
{
public:
    explicit Daemon(const TestHome &box);
};

/// Holds the test home's socket as an engine that speaks another version of the control protocol.
class LaterEngine
{
public:
    explicit LaterEngine(const TestHome &box, const QStringList &options = {});
    ~LaterEngine();
    Q_DISABLE_COPY_MOVE(LaterEngine)

    qint64 pid() const { return m_process.processId(); }

private:
    QProcess m_process;
};

} // namespace patchbay::test
