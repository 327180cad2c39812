#include "core/platform/childprocess.h"

#include "core/base/logging.h"
#include "core/platform/windows/commandline.h"
#include "core/platform/windows/win32.h"

namespace patchbay {

namespace {

constexpr UINT killedCode = 1;

/// What CreateProcess is given beyond what QProcess knows. It must live until the process has started.
class StartOptions
{
public:
    /// The process is in `job` from its first instruction, so it can leave nothing behind.
    StartOptions(DWORD flags, HANDLE job)
        : m_flags(flags)
        , m_job(job)
    {}
    ~StartOptions()
    {
        if (m_info.lpAttributeList)
            ::DeleteProcThreadAttributeList(m_info.lpAttributeList);
    }
    Q_DISABLE_COPY_MOVE(StartOptions)

    void apply(QProcess::CreateProcessArguments *arguments)
    {
        m_info.StartupInfo = *arguments->startupInfo;
        m_info.StartupInfo.cb = sizeof(m_info);
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
        m_attributes.resize(size);
        m_info.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributes.data());
        ::InitializeProcThreadAttributeList(m_info.lpAttributeList, 2, 0, &size);

        // It would otherwise inherit our own stdout and other servers' pipes, whose readers would then see no end.
        m_streams = {m_info.StartupInfo.hStdInput, m_info.StartupInfo.hStdOutput, m_info.StartupInfo.hStdError};
        add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, m_streams.data(), sizeof(m_streams));
        if (m_job)
            add(PROC_THREAD_ATTRIBUTE_JOB_LIST, &m_job, sizeof(m_job));
        arguments->startupInfo = &m_info.StartupInfo;
        arguments->flags |= EXTENDED_STARTUPINFO_PRESENT | m_flags;
    }

private:
    void add(DWORD_PTR attribute, void *value, SIZE_T size) const
    {
        if (!::UpdateProcThreadAttribute(m_info.lpAttributeList, 0, attribute, value, size, nullptr, nullptr))
            qCWarning(lcProcess) << "Could not set an attribute of a new process:" << lastErrorText();
    }

    DWORD m_flags;
    HANDLE m_job;
    std::array<HANDLE, 3> m_streams{};
    std::vector<std::byte> m_attributes;
    STARTUPINFOEXW m_info{};
};

Handle makeJob(bool endsWithUs)
{
    Handle job = ownHandle(::CreateJobObjectW(nullptr, nullptr));
    // No process may break away: Node asks for that on behalf of all that its children start.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | (endsWithUs ? JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE : 0);
    if (!job || !::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits)))
        qCWarning(lcProcess) << "A process may outlive us, because it gets no job:" << lastErrorText();
    return job;
}

HANDLE jobOf(qint64 group)
{
    return reinterpret_cast<HANDLE>(group);
}

} // namespace

ProcessSpec shellCommand(const QString &script, const Variables &environment)
{
    return {.program = commandInterpreter(),
            .environment = environment,
            .nativeArguments = R"(/d /s /c ")" + script + u'"'};
}

bool canShareSshConnections()
{
    return false;
}

ChildProcess::~ChildProcess()
{
    disconnect();
    releaseGroup();
    kill();
    waitForFinished(1000);
}

void ChildProcess::configure(const ProcessSpec &spec)
{
    qCDebug(lcProcess) << "Starting" << spec.program; // Arguments may hold secrets.
    setProgram(spec.program);
    setArguments(spec.arguments);
    setNativeArguments(spec.nativeArguments);
    setProcessEnvironment(toProcessEnvironment(spec.environment));
    setWorkingDirectory(spec.workingDirectory);
}

void ChildProcess::launch(const ProcessSpec &spec)
{
    Q_ASSERT(!m_reaper || spec.isolation != ProcessSpec::Isolation::None);
    const Result<ProcessSpec> runnable = withBatchInterpreter(spec);
    if (!runnable) {
        setProgram(spec.program);
        setErrorString(runnable.error().message.toString());
        emit errorOccurred(FailedToStart);
        return;
    }
    configure(*runnable);
    // A console of its own, which has no window, also keeps Ctrl+C in our terminal from it.
    const bool isIsolated = spec.isolation != ProcessSpec::Isolation::None;
    if (isIsolated)
        m_group = reinterpret_cast<qint64>(makeJob(m_reaper != nullptr).release());
    const auto options = std::make_shared<StartOptions>(isIsolated ? CREATE_NO_WINDOW : 0, jobOf(m_group));
    setCreateProcessArgumentsModifier(std::bind_front(&StartOptions::apply, options));
    start();
}

bool ChildProcess::launchDetached(const ProcessSpec &spec)
{
    const Result<ProcessSpec> runnable = withBatchInterpreter(spec);
    // An agent may have put us in a job that ends with it. Not every job lets a process out.
    for (const DWORD breakaway : {CREATE_BREAKAWAY_FROM_JOB, 0}) {
        if (!runnable)
            break;
        StartOptions options(CREATE_NO_WINDOW | breakaway, nullptr);
        ChildProcess process;
        process.configure(*runnable);
        process.setStandardInputFile(nullDevice());
        process.setStandardOutputFile(nullDevice());
        process.setStandardErrorFile(nullDevice());
        process.setCreateProcessArgumentsModifier(std::bind_front(&StartOptions::apply, &options));
        if (process.startDetached())
            return true;
    }
    return false;
}

void ChildProcess::requestStop()
{
    kill();
}

void ChildProcess::signalGroup(StopSignal signal) const
{
    if (m_group != 0 && signal == StopSignal::Kill)
        ::TerminateJobObject(jobOf(m_group), killedCode);
}

bool ChildProcess::isGroupAlive() const
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    return m_group != 0
           && ::QueryInformationJobObject(jobOf(m_group), JobObjectBasicAccountingInformation, &counts, sizeof(counts),
                                          nullptr)
           && counts.ActiveProcesses > 0;
}

void ChildProcess::releaseGroup()
{
    if (const qint64 group = std::exchange(m_group, 0))
        ::CloseHandle(jobOf(group));
}

/// Only whoever starts a process can take it out of a job, as launchDetached() does.
void leaveProcessTree() {}

void signalProcess(qint64 process, StopSignal signal)
{
    if (process <= 0)
        return;
    // One that cannot be asked, as in another session, is killed.
    const Handle request = ownHandle(
        signal == StopSignal::Kill ? nullptr
                                   : ::OpenEventW(EVENT_MODIFY_STATE, FALSE, wide(terminationEventName(process))));
    if (request && ::SetEvent(request.get()))
        return;
    const Handle target = ownHandle(::OpenProcess(PROCESS_TERMINATE, FALSE, DWORD(process)));
    if (!target || !::TerminateProcess(target.get(), killedCode))
        qCWarning(lcProcess) << "Could not signal process" << process << lastErrorText();
}

Message describeCrash(int code)
{
    return Message::tr("Crashed with code %1").arg("0x" + QString::number(quint32(code), 16).toUpper());
}

} // namespace patchbay
