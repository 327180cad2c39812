#include "core/host/ssh/sshcommand.h"

#include "core/api/hostaddress.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/platform/operatingsystem.h"
#include "core/platform/programsearch.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

/// Long enough for a user to answer the questions of `ssh`. The network has a shorter limit of its own.
constexpr Duration timeout = std::chrono::minutes(3);

struct Symptom
{
    const char *pattern;
    ErrorKind kind;
    Message sentence;
};

QList<Symptom> symptomsOfSsh()
{
    using enum ErrorKind;
    return {
        {"IDENTIFICATION HAS CHANGED|REVOKED HOST KEY", CredentialsRefused,
         Message::tr(
             "The host key of %1 has changed, so this may be another machine. Once you know why, remove the old key with “ssh-keygen -R”.")},
        {"Host key verification failed", CredentialsRefused,
         Message::tr(
             "The host key of %1 is not trusted yet. Run “ssh %1” in a terminal, and compare the fingerprint.")},
        {R"(Permission denied \(|Too many authentication failures)", CredentialsRefused,
         Message::tr("%1 accepted no key or password. Check the user’s name, or add your key with “ssh-copy-id %1”.")},
        {"Could not resolve hostname", Network,
         Message::tr("No host is known as %1. Check its spelling, your network and ~/.ssh/config.")},
        {"Connection refused", Network,
         Message::tr("Nothing accepts SSH connections at %1. Check that sshd runs there, and the port.")},
        {"timed out|No route to host|is unreachable", Network,
         Message::tr("%1 cannot be reached. Check that it is on, and your network or VPN.")},
        {"bad configuration option|Bad owner or permissions", CannotStart,
         Message::tr("ssh rejects its configuration. Fix ~/.ssh/config, and check it with “ssh %1”.")},
    };
}

Error noSsh()
{
    return {
        ErrorKind::CannotStart,
        currentSystem() == OperatingSystem::Windows
            ? Message::tr(
                  "There is no “ssh” on the PATH. In Windows’ settings, add the optional feature “OpenSSH Client”.")
            : Message::tr("There is no “ssh” on the PATH. Install OpenSSH’s client, such as Debian’s openssh-client.")};
}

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
    const Result<QString> found = findProgram("ssh", {}, searchPathIn(m_target.environment));
    const QString program = found ? *found : QString();
    if (const Status plain = checkDestination(m_target.destination); !plain || program.isEmpty()) {
        end(plain ? noSsh() : plain.error());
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
        m_process.requestStop(); // So that it puts the terminal back as it was.
}

Error diagnoseSsh(const QString &destination, int exitCode, const QString &stderrText)
{
    constexpr int sshFailed = 255;
    constexpr int notFound = 127;
    constexpr int notExecutable = 126;
    const QString detail = withoutControls(stderrText).trimmed();
    const QString lastLine = excerpt(detail.section(u'\n', -1), 300);
    if (detail.contains(askpassRefusal))
        return {ErrorKind::Cancelled, Message::tr("The connection to %1 was cancelled.").arg(destination)};
    if (exitCode == notFound || exitCode == notExecutable)
        return {ErrorKind::CannotStart, missingCliMessage(destination), detail};
    if (exitCode == 0)
        return {ErrorKind::CannotStart,
                Message::tr(
                    "%1 let you in, but did not run the command. Check the account’s shell, and any forced command.")
                    .arg(destination),
                detail};
    if (exitCode != sshFailed)
        return {exitCode == 2 && lastLine.startsWith("patchbay-cli: ") ? ErrorKind::UnknownName
                                                                       : ErrorKind::CannotStart,
                Message::tr("On %1, the command ended with code %2: %3").arg(destination).arg(exitCode).arg(lastLine),
                detail};

    for (const Symptom &symptom : symptomsOfSsh()) {
        if (detail.contains(QRegularExpression(symptom.pattern)))
            return {symptom.kind, symptom.sentence.arg(destination), detail};
    }
    return {ErrorKind::Network,
            Message::tr("The SSH connection to %1 failed. Try “ssh %1” in a terminal.").arg(destination), detail};
}

} // namespace patchbay
