#pragma once

#include "core/base/bytes/linesplitter.h"
#include "core/mcp/transport/transport.h"
#include "core/platform/childprocess.h"

#include <QStringList>

namespace patchbay {

/// The process that a stdio entry stands for, or why its program cannot be found. Blocks on the file system.
Result<ProcessSpec> serverProcess(const ConnectionSettings &settings);

/// A server in a child process, one message to a line. Whatever that process starts is stopped with it.
class StdioTransport final : public Transport
{
    Q_OBJECT

public:
    StdioTransport(ConnectionSettings settings, OrphanReaper &reaper, Clock &clock);

    TransportKind kind() const override { return TransportKind::Stdio; }
    void open() override;
    /// Closes its stdin, waits, terminates the process group, waits, and kills the group.
    void close() override;
    void send(const Envelope &envelope) override;

private:
    enum class Stop { NotAsked, InputClosed, Terminated, Killed };

    void start(const Result<ProcessSpec> &spec);
    void readStdout();
    void readStderr();
    void recordStderr(const QByteArray &bytes);
    void onExited(int code, QProcess::ExitStatus status);
    Error exitError(int code, QProcess::ExitStatus status) const;
    void explainSandboxFailure();
    void escalate();
    void awaitGroup();

    ConnectionSettings m_settings;

    Clock &m_clock;
    ChildProcess m_process;
    LineSplitter m_stdout;
    LineSplitter m_stderr;
    QStringList m_lastStderr;
    bool m_hasSpoken = false;
    Stop m_stop = Stop::NotAsked;
    TimerPtr m_escalation;
    TimerPtr m_groupCheck;
};

/// Adds a line to the last few that a server has written to stderr.
void keepStderrLine(QStringList &lines, const QString &line);

/// The line most likely to say what went wrong. Runtimes end their reports with a stack or their version.
QString likeliestErrorLine(const QStringList &lines);

} // namespace patchbay
