#include "core/base/json.h"
#include "core/platform/confinement.h"
#include "core/platform/orphanreaper.h"
#include "core/platform/posix/processtable.h"
#include "core/platform/posix/sandbox/bubblewrap.h"
#include "core/platform/posix/sandbox/networknamespace.h"

#include <QEventLoop>
#include <QSocketNotifier>

#include <nlohmann/json.hpp>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>

namespace patchbay {

namespace {

bool awaitReadable(const Descriptor &descriptor)
{
    constexpr int timeoutMs = 10'000;
    pollfd wanted{descriptor.get(), POLLIN, 0};
    return descriptor.isOpen() && TEMP_FAILURE_RETRY(::poll(&wanted, 1, timeoutMs)) > 0;
}

/// Bubblewrap, the init process that it puts into the sandbox, and the program under that. The program has our stdin,
/// stdout and stderr themselves, so no message passes through this process.
class ConfinedProcess
{
public:
    ConfinedProcess()
    {
        ::sigemptyset(&m_forwarded);
        for (const int number : {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2})
            ::sigaddset(&m_forwarded, number);
        ::pthread_sigmask(SIG_BLOCK, &m_forwarded, nullptr);
        m_signals = Descriptor(::signalfd(-1, &m_forwarded, SFD_CLOEXEC | SFD_NONBLOCK));
    }

    ~ConfinedProcess()
    {
        killSandbox();
        m_bubblewrap.kill();
        m_bubblewrap.waitForFinished();
        m_reaper.release(m_init);
        m_reaper.release(m_bubblewrapId);
        ::pthread_sigmask(SIG_UNBLOCK, &m_forwarded, nullptr);
    }
    Q_DISABLE_COPY_MOVE(ConfinedProcess)

    /// The program does not run before run().
    bool prepare(BubblewrapCall call, bool hasStreams)
    {
        call.addDescriptor("--json-status-fd", std::move(m_status.writeEnd));
        call.addDescriptor("--block-fd", std::move(m_gate.readEnd));
        // Bubblewrap would take the end of this process for the word to go on.
        call.addDescriptor("--sync-fd", Descriptor(::fcntl(m_gate.writeEnd.get(), F_DUPFD_CLOEXEC, 0)));
        m_bubblewrap.setProcessChannelMode(hasStreams ? QProcess::ForwardedChannels : QProcess::MergedChannels);
        if (hasStreams)
            m_bubblewrap.setInputChannelMode(QProcess::ForwardedInputChannel);
        else
            m_bubblewrap.setStandardInputFile(QProcess::nullDevice());
        QObject::connect(&m_bubblewrap, &QIODevice::readyRead, &m_bubblewrap, [this] {
            const QByteArray output = m_bubblewrap.readAll();
            std::ignore = std::fwrite(output.constData(), 1, size_t(output.size()), stderr);
        });
        // A signal for our tree must not reach bubblewrap, whose end would cut the program's clean-up short.
        leaveProcessTree();
        call.start(m_bubblewrap, [this] {
            m_bubblewrapId = m_bubblewrap.processId();
            m_reaper.watch(m_bubblewrapId);
        });

        const Json report = nextReport();
        m_init = report.value("child-pid", 0);
        m_networkInode = report.value("net-namespace", quint64(0));
        m_initHandle = Descriptor(int(::syscall(SYS_pidfd_open, m_init, 0)));
        if (m_initHandle.isOpen())
            m_reaper.watch(m_init);
        return m_initHandle.isOpen();
    }

    Result<std::unique_ptr<NetworkNamespace>> openNetwork() const
    {
        return NetworkNamespace::open(m_init, m_networkInode);
    }

    /// Nothing if bubblewrap could not start the program.
    std::optional<ConfinedExit> run()
    {
        QEventLoop loop;
        const QSocketNotifier signalled(m_signals.get(), QSocketNotifier::Read);
        QObject::connect(&signalled, &QSocketNotifier::activated, &loop, [this] { forwardSignal(); });
        QObject::connect(&m_bubblewrap, &QProcess::finished, &loop, &QEventLoop::quit);
        std::ignore = ::write(m_gate.writeEnd.get(), "\n", 1); // It fails if bubblewrap has given up.
        loop.exec();
        killSandbox();

        constexpr int signalBase = 128;
        const Json report = nextReport();
        const bool wasKilled = m_bubblewrap.exitStatus() == QProcess::CrashExit;
        const int code = wasKilled ? signalBase + m_bubblewrap.exitCode() : m_bubblewrap.exitCode();
        // It takes effect once the signals are unblocked.
        if (m_lastSignal != 0 && (m_wasStoppedEarly || code == signalBase + m_lastSignal))
            std::ignore = ::raise(m_lastSignal);
        if (!report.contains("exit-code") && !wasKilled && !m_wasStoppedEarly)
            return std::nullopt;
        return ConfinedExit{code, m_lastSignal != 0};
    }

private:
    /// Bubblewrap writes a line of JSON when the sandbox exists, and one when a program that it started has ended.
    Json nextReport()
    {
        std::array<char, 1024> bytes{};
        while (!m_reports.contains('\n') && awaitReadable(m_status.readEnd)) {
            const ssize_t size = ::read(m_status.readEnd.get(), bytes.data(), bytes.size());
            if (size <= 0)
                break;
            m_reports.append(bytes.data(), size);
        }
        const qsizetype length = m_reports.indexOf('\n') + 1;
        const Json report = Json::parse(m_reports.first(length).toStdString(), nullptr, false);
        m_reports.remove(0, length);
        return report.is_object() ? report : Json::object();
    }

    void forwardSignal()
    {
        signalfd_siginfo received{};
        if (::read(m_signals.get(), &received, sizeof(received)) != sizeof(received))
            return;
        m_lastSignal = int(received.ssi_signo);
        // The init process leads the program's group, and itself ignores signals.
        if (livingMembersOf(m_init).size() > 1) {
            ::kill(-m_init, m_lastSignal);
        } else if (!m_hasForwarded) {
            m_wasStoppedEarly = true;
            killSandbox();
        }
        m_hasForwarded = true;
    }

    /// The kernel ends every process of a namespace before it reports the end of its init.
    void killSandbox()
    {
        ::syscall(SYS_pidfd_send_signal, m_initHandle.get(), SIGKILL, nullptr, 0);
        awaitReadable(m_initHandle);
    }

    sigset_t m_forwarded{};
    Descriptor m_signals;
    Pipe m_status;
    Pipe m_gate;
    QByteArray m_reports;
    OrphanReaper m_reaper; ///< --die-with-parent takes hold only once the program has started.
    QProcess m_bubblewrap;
    qint64 m_bubblewrapId = 0;
    pid_t m_init = 0;
    Descriptor m_initHandle;
    quint64 m_networkInode = 0;
    int m_lastSignal = 0;
    bool m_hasForwarded = false;
    bool m_wasStoppedEarly = false;
};

} // namespace

Result<ConfinedExit> runConfined(const Confinement &confinement, const std::function<Status(PrivateNetwork &)> &prepare)
{
    // Whatever fails first, the likeliest cause is a machine that forbids namespaces.
    const auto explained = [&confinement](const Error &error) {
        const Status support =
            checkConfinementSupport(confinement.searchPath, confinement.write + confinement.untrusted);
        return support ? error : support.error();
    };
    const Error notStarted{
        ErrorKind::CannotStart,
        Message::tr(
            "%1 could not be started in the sandbox. If it needs a folder, grant that. The log has the details.")
            .arg(confinement.process.program)};

    Result<BubblewrapCall> call = BubblewrapCall::of(confinement);
    if (!call)
        return call.error();
    raiseOpenFileLimit();
    std::ignore = ::signal(SIGPIPE, SIG_IGN);
    ConfinedProcess process;
    if (!process.prepare(std::move(*call), confinement.hasStreams))
        return explained(notStarted);
    Result<std::unique_ptr<NetworkNamespace>> network =
        confinement.sharesNetwork ? std::unique_ptr<NetworkNamespace>() : process.openNetwork();
    if (!network)
        return explained(network.error());
    if (const Status prepared = *network ? prepare(**network) : Done{}; !prepared)
        return prepared.error();
    const std::optional<ConfinedExit> exit = process.run();
    return exit ? Result<ConfinedExit>(*exit) : explained(notStarted);
}

} // namespace patchbay
