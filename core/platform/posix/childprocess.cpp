#include "core/platform/childprocess.h"

#include "core/base/logging.h"
#include "core/platform/openfilelimit.h"
#include "core/platform/orphanreaper.h"
#include "core/platform/posix/processmark.h"
#include "core/platform/posix/processtable.h"

#include <csignal>
#include <cstring>
#include <unistd.h>

namespace patchbay {

namespace {

int numberOf(StopSignal signal)
{
    return signal == StopSignal::Kill ? SIGKILL : SIGTERM;
}

} // namespace

ProcessSpec shellCommand(const QString &script, const Variables &environment)
{
    return {"/bin/sh", {"-c", script}, environment};
}

bool canShareSshConnections()
{
    return true;
}

ChildProcess::~ChildProcess()
{
    disconnect();
    if (m_reaper)
        signalGroup(StopSignal::Kill);
    releaseGroup();
    kill();
    waitForFinished(1000);
}

void ChildProcess::configure(const ProcessSpec &spec)
{
    qCDebug(lcProcess) << "Starting" << spec.program; // Arguments may hold secrets.
    setProgram(spec.program);
    setArguments(spec.arguments);
    setProcessEnvironment(toProcessEnvironment(spec.environment));
    setWorkingDirectory(spec.workingDirectory);
}

void ChildProcess::launch(const ProcessSpec &spec)
{
    Q_ASSERT(!m_reaper || spec.isolation != ProcessSpec::Isolation::None);
    configure(spec);
    setChildProcessModifier([isolation = spec.isolation, prefix = markPrefix()] {
        restoreOpenFileLimit();
        if (isolation == ProcessSpec::Isolation::None)
            return;
        ::setsid();
        std::ignore = ::signal(SIGPIPE, SIG_DFL);
        const rlimit mark{prefix * markFactor + ::getpid(), RLIM_INFINITY};
        if (isolation == ProcessSpec::Isolation::Tree)
            ::setrlimit(RLIMIT_LOCKS, &mark);
    });
    start();
    m_group = spec.isolation == ProcessSpec::Isolation::None ? 0 : processId();
    if (m_reaper && m_group > 0)
        m_reaper->watch(m_group);
}

bool ChildProcess::launchDetached(const ProcessSpec &spec)
{
    ChildProcess process;
    process.configure(spec);
    process.setStandardInputFile(nullDevice());
    process.setStandardOutputFile(nullDevice());
    process.setStandardErrorFile(nullDevice());
    return process.startDetached();
}

void ChildProcess::requestStop()
{
    terminate();
}

void ChildProcess::signalGroup(StopSignal signal) const
{
    if (m_group <= 0)
        return;
    ::kill(-pid_t(m_group), numberOf(signal));
    for (const pid_t member : livingMembersOf(m_group)) {
        if (::getpgid(member) != m_group)
            ::kill(member, numberOf(signal));
    }
}

bool ChildProcess::isGroupAlive() const
{
    return m_group > 0 && !livingMembersOf(m_group).isEmpty();
}

void ChildProcess::releaseGroup()
{
    if (const qint64 group = std::exchange(m_group, 0); m_reaper)
        m_reaper->release(group);
}

void leaveProcessTree()
{
    const rlimit unmarked{RLIM_INFINITY, RLIM_INFINITY};
    ::setrlimit(RLIMIT_LOCKS, &unmarked);
}

void signalProcess(qint64 process, StopSignal signal)
{
    if (process > 0 && ::kill(pid_t(process), numberOf(signal)) != 0)
        qCWarning(lcProcess) << "Could not signal process" << process << qt_error_string();
}

Message describeCrash(int code)
{
    return Message::tr("Ended by signal %1 (%2)").arg(code).arg(QString::fromLocal8Bit(::strsignal(code)));
}

} // namespace patchbay
