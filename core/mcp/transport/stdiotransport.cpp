#include "core/mcp/transport/stdiotransport.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/net/http/eventstream.h"
#include "core/platform/openfilelimit.h"
#include "core/platform/programsearch.h"
#include "core/sandbox/entrysandbox.h"

#include <QDir>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace patchbay {
namespace {

constexpr Duration timeToLeave = 1s;
constexpr Duration timeToTerminate = 2s;

bool suggestsSecondCopy(const QString &output)
{
    static const QRegularExpression taken(
        R"(EADDRINUSE|(address|port \d+)( is)? (already )?in use|already (running|in use|locked)|is locked|(acquire|obtain|get|take|set) (a |the )?lock|lock ?file|lock.{0,20} held|SingletonLock)",
        QRegularExpression::CaseInsensitiveOption);
    return output.contains(taken);
}

/// What a sandbox may have to do with a server's exit, if anything.
Message sandboxHint(const QString &output)
{
    static const QRegularExpression unixSocket("(listen|connect) EACCES[^\\n]* /|AF_UNIX");
    static const QRegularExpression denied(
        "ENOENT|EACCES|EROFS|no such file|permission denied|read-only file system|cannot (find|access)|no module named|not (exist|accessible)",
        QRegularExpression::CaseInsensitiveOption);
    if (output.contains(unixSocket))
        return Message::tr("It needs a Unix socket, so it works only with its sandbox off. %1");
    return output.contains(denied) ? Message::tr("It may need a folder that its sandbox does not allow. %1")
                                   : Message();
}

} // namespace

Result<ProcessSpec> serverProcess(const ConnectionSettings &settings)
{
    if (const Status confinable = settings.sandbox ? checkConfinable(settings.command) : Done{}; !confinable)
        return confinable.error();
    QStringList path = searchPathIn(settings.environment);
    const Result<QString> program =
        findProgram(settings.command, settings.workingDirectory, path + settings.fallbackFolders);
    if (!program)
        return program.error();
    if (settings.sandbox)
        return wrapperProcess(settings);
    // A script such as `npx` needs the interpreter that lies beside it.
    const QString folder = QFileInfo(*program).path();
    if (std::ranges::count(path, QDir::cleanPath(folder), &QDir::cleanPath) == 0)
        path.prepend(QDir::toNativeSeparators(folder));
    ProcessSpec spec{*program, settings.arguments, settings.environment, settings.workingDirectory,
                     ProcessSpec::Isolation::Tree};
    spec.environment.insert("PATH", path.join(QDir::listSeparator()));
    return spec;
}

StdioTransport::StdioTransport(ConnectionSettings settings, OrphanReaper &reaper, Clock &clock)
    : m_settings(std::move(settings))
    , m_clock(clock)
    , m_process(&reaper)
    , m_stdout(limits::messageBytes)
    // Longer than a log line, so that a secret which straddles the log's cut is still seen whole and masked.
    , m_stderr(2 * limits::logLineBytes)
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &StdioTransport::readStdout);
    connect(&m_process, &QProcess::readyReadStandardError, this, &StdioTransport::readStderr);
    connect(&m_process, &QProcess::finished, this, &StdioTransport::onExited);
    connect(&m_process, &QProcess::started, this, [this] {
        emit stagePassed(Stage::Start,
                         Message::tr("Process %1, in %2").arg(m_process.processId()).arg(m_settings.workingDirectory));
        emit opened();
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        const Message cause = Message::tr("%1 could not be started: %2. If it is a script, check its first line.");
        emit broke(
            {{ErrorKind::CannotStart, cause.arg(m_process.program()).arg(m_process.errorString().section(": ", -1))},
             false});
    });
}

void StdioTransport::open()
{
    runInPool(this, std::bind_front(serverProcess, m_settings), std::bind_front(&StdioTransport::start, this));
}

void StdioTransport::start(const Result<ProcessSpec> &spec)
{
    if (m_stop != Stop::NotAsked)
        return;
    constexpr qsizetype filesToStart = 10;
    if (const Status ready = spec ? checkRoomForFiles(filesToStart) : spec.error(); !ready) {
        emit broke({ready.error(), false});
        return;
    }
    emit stagePassed(Stage::Program, m_settings.sandbox ? Message::tr("%1, in a sandbox").arg(m_settings.command)
                                                        : Message::verbatim(spec->program));
    m_process.launch(*spec);
}

void StdioTransport::send(const Envelope &envelope)
{
    if (m_process.bytesToWrite() > limits::messageBytes) {
        if (envelope.request != 0)
            emit replyEnded(
                envelope.request,
                {{ErrorKind::OverLimit, Message::tr("The server has stopped reading its input. Restart it.")}, false});
    } else if (m_process.state() == QProcess::Running && m_stop == Stop::NotAsked) {
        m_process.write(envelope.body + '\n');
    }
    if (envelope.request == 0)
        emit acknowledged();
}

void StdioTransport::readStdout()
{
    for (const LineSplitter::Line &line : m_stdout.feed(m_process.read(m_process.bytesAvailable()))) {
        m_hasSpoken = m_hasSpoken || line.bytes.contains("\"jsonrpc\"");
        if (line.cut)
            emit broke({messageTooLarge()});
        else if (!line.bytes.isEmpty())
            emit received(line.bytes);
    }
}

void StdioTransport::readStderr()
{
    for (const LineSplitter::Line &line : m_stderr.feed(m_process.readAllStandardError()))
        recordStderr(line.bytes);
}

void StdioTransport::recordStderr(const QByteArray &bytes)
{
    if (QByteArrayView(bytes).trimmed().isEmpty())
        return;
    const QString line = QString::fromUtf8(bytes);
    keepStderrLine(m_lastStderr, line);
    emit wroteToStderr(line);
}

void StdioTransport::onExited(int code, QProcess::ExitStatus status)
{
    readStdout();
    readStderr();
    recordStderr(m_stderr.takeRest());
    if (const QByteArray rest = m_stdout.takeRest(); !rest.isEmpty())
        emit received(rest);
    if (m_stop != Stop::NotAsked)
        awaitGroup();
    else if (m_settings.sandbox && !m_hasSpoken && status == QProcess::NormalExit && code == sandboxFailedCode)
        explainSandboxFailure();
    else
        emit broke({exitError(code, status)});
}

/// The wrapper has said why, but as a line of English.
void StdioTransport::explainSandboxFailure()
{
    const QString output = withoutControls(m_lastStderr.join(u'\n'));
    const QString cause = excerpt(output.section("patchbay-cli: ", -1), 400);
    const Error exit{ErrorKind::Exited, Message::tr("It could not start in its sandbox. %1").arg(cause), output};
    runInPool(this, std::bind_front(checkSandbox, m_settings), [this, exit](const Status &checked) {
        if (m_stop == Stop::NotAsked)
            emit broke({checked ? exit : checked.error(), false});
    });
}

Error StdioTransport::exitError(int code, QProcess::ExitStatus status) const
{
    const QString output = withoutControls(m_lastStderr.join(u'\n'));
    const Message how =
        status == QProcess::CrashExit ? describeCrash(code) : Message::tr("Exited with code %1").arg(code);
    if (m_lastStderr.isEmpty() && m_hasSpoken)
        return {ErrorKind::Exited, Message::tr("%1, and wrote nothing to stderr.").arg(how)};
    if (m_lastStderr.isEmpty())
        return {
            ErrorKind::Exited,
            Message::tr("%1 and wrote nothing to stderr. Check that the command is an MCP server that speaks stdio.")
                .arg(how)};
    const Message cause =
        suggestsSecondCopy(output)
            ? Message::tr(
                  "%1: “%2”. Another program, such as Hermes, probably runs this server already and holds its port or lock.")
            : Message::tr("%1: “%2”.");
    const Message message = cause.arg(how).arg(likeliestErrorLine(m_lastStderr));
    if (const Message hint = m_settings.sandbox ? sandboxHint(output) : Message(); !hint.isEmpty())
        return {ErrorKind::CannotStart, hint.arg(message), output};
    return {ErrorKind::Exited, message, output};
}

void StdioTransport::close()
{
    m_stop = Stop::InputClosed;
    m_process.closeWriteChannel();
    m_escalation = m_clock.after(timeToLeave, [this] { escalate(); });
    awaitGroup();
}

void StdioTransport::escalate()
{
    if (m_stop == Stop::Killed) { // Not even a kill ends a process that is stuck in the kernel.
        m_groupCheck.reset();
        emit closed();
        return;
    }
    m_stop = m_stop == Stop::InputClosed ? Stop::Terminated : Stop::Killed;
    qCInfo(lcProcess) << m_process.program() << (m_stop == Stop::Killed ? "is killed." : "is terminated.");
    m_process.signalGroup(m_stop == Stop::Killed ? StopSignal::Kill : StopSignal::Terminate);
    m_escalation = m_clock.after(timeToTerminate, [this] { escalate(); });
    awaitGroup();
}

/// Nothing reports the end of a grandchild, so once the child has gone the group is polled.
void StdioTransport::awaitGroup()
{
    if (m_process.state() == QProcess::Running)
        return;
    if (m_process.state() == QProcess::Starting || m_process.isGroupAlive()) {
        m_groupCheck = systemClock().after(50ms, [this] { awaitGroup(); });
        return;
    }
    m_process.releaseGroup();
    m_escalation.reset();
    m_groupCheck.reset();
    emit closed();
}

void keepStderrLine(QStringList &lines, const QString &line)
{
    constexpr qsizetype linesKept = 40;
    if (lines.size() == linesKept)
        lines.removeFirst();
    lines.append(line);
}

QString likeliestErrorLine(const QStringList &lines)
{
    static const QRegularExpression complaint(
        R"(^(?!\s+at )(?!.*(throw |new Error|complete log)).*(error|fatal|exception|panic|cannot|failed|EAI_AGAIN|ENOTFOUND).*)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression labelled(R"(^[\w.]*(error|exception|fatal|panic)( \[\w+\])?: .*)",
                                             QRegularExpression::CaseInsensitiveOption);
    const qsizetype found = lines.lastIndexOf(labelled);
    return excerpt(lines.value(found >= 0 ? found : lines.lastIndexOf(complaint), lines.last()), 160);
}

} // namespace patchbay
