#include "core/host/ssh/sshcommand.h"

#include "core/api/hostaddress.h"
#include "core/base/limits.h"
#include "core/host/ssh/sshfailure.h"

#include <QDir>
#include <QStandardPaths>

namespace patchbay {

namespace {

/// Long enough for a user to answer the questions of `ssh`. The network has a shorter limit of its own.
constexpr Duration timeout = std::chrono::minutes(3);

} // namespace

SshCommand::SshCommand(const SshTarget &target, const QStringList &options, const QString &command, Clock &clock)
    : m_target(target)
{
    m_deadline = clock.after(timeout, [this] {
        const Message cause =
            Message::tr("%1 was not ready within %2 s. Check that “ssh %1 true” works in a terminal.");
        end({ErrorKind::Timeout, cause.arg(m_target.destination).arg(secondsText(timeout)), stderrTail()});
    });
    post([this, options, command] { start(options, command); });
}

SshCommand::~SshCommand()
{
    SshCommand::stop();
    m_process.waitForFinished(1000);
}

void SshCommand::start(const QStringList &options, const QString &command)
{
    const QString program = QStandardPaths::findExecutable(
        "ssh", m_target.environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts));
    if (const Status plain = checkDestination(m_target.destination); !plain || program.isEmpty()) {
        end(plain
                ? Error{ErrorKind::CannotStart,
                        Message::tr(
                            "There is no “ssh” on the PATH. Install OpenSSH’s client, such as Debian’s openssh-client.")}
                : plain.error());
        return;
    }
    // The log level is fixed because a quiet `ssh` does not say why it failed.
    QStringList arguments{"-T", "-a", "-x"};
    for (const char *setting : {"ClearAllForwardings=yes", "RemoteCommand=none", "LogLevel=INFO", "ConnectTimeout=20",
                                "ServerAliveInterval=10", "ServerAliveCountMax=3"})
        arguments << "-o" << setting;
    arguments << options << "--" << m_target.destination;
    if (command.isEmpty()) {
        connect(&m_process, &QProcess::started, this, &SshCommand::becomeReady);
    } else {
        arguments << command;
        connect(&m_process, &QProcess::readyReadStandardOutput, this, &SshCommand::readBanner);
    }

    connect(&m_process, &QProcess::readyReadStandardError, this, &SshCommand::readStderr);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        end(diagnoseSsh(m_target.destination, status == QProcess::CrashExit ? 255 : code, stderrTail()));
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this, program](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            end({ErrorKind::CannotStart,
                 Message::tr("%1 could not be started: %2.").arg(program).arg(m_process.errorString())});
    });
    const bool asksOnTerminal = !m_target.environment.contains(askpassVariable);
    m_process.launch({program,
                      arguments,
                      m_target.environment,
                      {},
                      asksOnTerminal ? ProcessSpec::Isolation::None : ProcessSpec::Isolation::Group});
}

void SshCommand::readBanner()
{
    constexpr qint64 maxLineLength = 64 * limits::kibibyte;
    while (m_deadline && (m_process.canReadLine() || m_process.bytesAvailable() > maxLineLength)) {
        if (m_process.readLine(maxLineLength).trimmed() == readyLine)
            becomeReady();
    }
}

void SshCommand::becomeReady()
{
    m_deadline.reset();
    m_stderrTail.clear();
    emit ready();
}

void SshCommand::readStderr()
{
    m_stderrTail = (m_stderrTail + m_process.readAllStandardError()).right(4 * limits::kibibyte);
    // `ssh` itself would try an empty password, and then ask again.
    if (m_deadline && stderrTail().contains(askpassRefusal))
        end(diagnoseSsh(m_target.destination, 255, stderrTail()));
}

void SshCommand::end(const Error &cause)
{
    stop();
    emit ended(cause);
}

void SshCommand::stop()
{
    m_deadline.reset();
    m_process.disconnect(this);
    if (m_target.environment.contains(askpassVariable) && m_process.state() != QProcess::NotRunning)
        m_process.signalGroup(StopSignal::Kill);
    else
        m_process.terminate(); // So that it puts the terminal back as it was.
}

} // namespace patchbay
