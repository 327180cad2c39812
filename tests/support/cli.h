#pragma once

#include "tests/support/sandbox.h"

#include <QProcess>

namespace patchbay::test {

/// A run of the real patchbay-cli, as the sandbox's user. Reading a result waits for the end.
class Cli
{
public:
    Cli(const Sandbox &sandbox, const QStringList &arguments, const QString &program = "patchbay-cli");
    ~Cli();
    Q_DISABLE_COPY_MOVE(Cli)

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
    ShellScript(const Sandbox &sandbox, const QString &script)
        : Cli(sandbox, {"-c", script, PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli"}, "/bin/sh")
    {}
};

/// A `patchbay-cli daemon` that is listening by the time it has been constructed.
class Daemon : public Cli
{
public:
    explicit Daemon(const Sandbox &sandbox);
};

/// Holds the sandbox's socket as an engine that speaks another version of the control protocol.
class LaterEngine
{
public:
    explicit LaterEngine(const Sandbox &sandbox, const QStringList &options = {});
    ~LaterEngine();
    Q_DISABLE_COPY_MOVE(LaterEngine)

    qint64 pid() const { return m_process.processId(); }

private:
    QProcess m_process;
};

} // namespace patchbay::test
