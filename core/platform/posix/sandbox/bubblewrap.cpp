#include "core/platform/posix/sandbox/bubblewrap.h"

#include "core/base/text.h"
#include "core/platform/openfilelimit.h"
#include "core/platform/posix/sandbox/linkchain.h"
#include "core/platform/posix/sandbox/mountplan.h"
#include "core/platform/posix/sandbox/networknamespace.h"
#include "core/platform/posix/sandbox/syscallfilter.h"
#include "core/platform/programsearch.h"

#include <QDir>
#include <QVersionNumber>

#include <csignal>
#include <fcntl.h>
#include <sys/mman.h>

namespace patchbay {

namespace {

constexpr int bubblewrapTimeoutMs = 10'000;

QString confinedHome()
{
    return confinedRoot + QString("/home");
}

/// Not where the server or a package could have put one.
Result<QString> findBubblewrap(QStringList folders, const WritableArea &writable)
{
    folders.removeIf([&](const QString &folder) {
        const LinkChain chain = LinkChain::of(folder);
        return !folder.startsWith(u'/') || folder.contains("/node_modules/") || chain.hasLinkIn(writable)
               || writable.contains(chain.target);
    });
    Result<QString> program = findProgram("bwrap", "/", folders);
    if (!program) {
        return Error{
            ErrorKind::CannotStart,
            Message::tr(
                "The sandbox needs bubblewrap, and “bwrap” is not on the PATH. Install it, for example with “sudo apt install bubblewrap”.")};
    }
    ChildProcess process;
    process.launch({*program, {"--version"}});
    process.waitForFinished(bubblewrapTimeoutMs);
    const QString answer = QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    // Earlier versions can be led out of the sandbox by a symbolic link.
    if (QVersionNumber::fromString(answer.section(u' ', 1)) < QVersionNumber(0, 12)) {
        return Error{ErrorKind::CannotStart,
                     Message::tr("The sandbox needs bubblewrap 0.12 or later, and %1 says “%2”. Update it.")
                         .arg(*program)
                         .arg(excerpt(answer + QString::fromUtf8(process.readAllStandardError()), 120))};
    }
    return program;
}

/// If this fails, so does bubblewrap, which cannot read it.
Descriptor fileInMemory(const QByteArray &bytes)
{
    Descriptor file(::memfd_create("patchbay", MFD_CLOEXEC));
    const bool isWritten = ::pwrite(file.get(), bytes.constData(), size_t(bytes.size()), 0) == bytes.size();
    return isWritten ? std::move(file) : Descriptor();
}

/// The program stays where it was started if it has a use for that folder.
QStringList workingDirectoryOptions(const ProcessSpec &process, const MountPlan &plan)
{
    const QString folder = LinkChain::of(process.workingDirectory).target;
    const bool hasRelativePath = std::ranges::any_of(process.arguments, [&](const QString &argument) {
        return !argument.isEmpty() && !argument.startsWith(u'/') && plan.shows(folder + u'/' + argument);
    });
    if (process.workingDirectory.isEmpty() || (!plan.shows(folder) && !hasRelativePath))
        return {"--chdir", confinedHome()};
    return {"--dir", folder, "--chdir", folder};
}

} // namespace

Result<BubblewrapCall> BubblewrapCall::of(const Confinement &confinement)
{
    const QByteArray filter = syscallFilter();
    if (filter.isEmpty()) {
        return Error{ErrorKind::CannotStart,
                     Message::tr("The sandbox works only on x86-64 and ARM64 processors. Leave it off here.")};
    }
    const Result<MountPlan> plan = MountPlan::of(confinement);
    if (!plan)
        return plan.error();
    const ProcessSpec &process = confinement.process;
    const Result<QString> program = findBubblewrap(confinement.searchPath, plan->writable());
    if (!program)
        return program.error();

    BubblewrapCall call{*program, {}, QStringList{process.program} + process.arguments, process.environment};
    call.environment.insert({{"HOME", confinedHome()}, {"TMPDIR", "/tmp"}});
    if (const QString base = LinkChain::of(confinement.userHome).target + "/.local"; plan->showsPartOf(base + "/lib"))
        call.environment.insert("PYTHONUSERBASE", base);
    QStringList &options = call.options;
    options << "--disable-userns" << "--unshare-pid" << "--unshare-ipc" << "--unshare-cgroup-try"
            << "--cap-drop" << "ALL" << "--new-session" << "--die-with-parent";
    call.addDescriptor("--seccomp", fileInMemory(filter));
    options << "--proc" << "/proc" << "--dev" << "/dev" << "--tmpfs" << "/tmp";
    if (confinement.privateHome.isEmpty())
        options << "--tmpfs" << confinedHome();
    else
        options << "--bind" << confinement.privateHome << confinedHome();
    if (!confinement.packages.isEmpty())
        options << "--bind" << confinement.packages << confinedPackagesFolder();
    options << plan->arguments() << workingDirectoryOptions(process, *plan);

    const auto addFile = [&call](const QString &path, const QByteArray &text) {
        call.addDescriptor("--ro-bind-data", fileInMemory(text));
        call.options << path;
    };
    addFile("/etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files dns\n");
    if (!confinement.sharesNetwork) {
        options << "--unshare-net" << "--unshare-uts" << "--hostname" << "sandbox";
        addFile("/etc/hosts", "127.0.0.1 localhost sandbox\n");
        addFile("/etc/resolv.conf", "nameserver " + QByteArray(confinedNameServer) + '\n');
    }
    options << "--remount-ro" << "/";
    return call;
}

void BubblewrapCall::addDescriptor(const char *option, Descriptor descriptor)
{
    options << option << QString::number(descriptor.get());
    inherited.push_back(std::move(descriptor));
}

void BubblewrapCall::start(QProcess &process, const std::function<void()> &started)
{
    // Bubblewrap waits for this option, and refuses --disable-userns if the pipe closes without it.
    Pipe lastOption;
    addDescriptor("--args", std::move(lastOption.readEnd));
    QList<int> others;
    for (const QString &name : QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System, QDir::Unsorted))
        others.append(name.toInt());
    process.setProcessEnvironment(toProcessEnvironment(environment));
    process.setChildProcessModifier([this, others] {
        ::setsid();
        restoreOpenFileLimit();
        sigset_t none;
        ::sigemptyset(&none);
        ::sigprocmask(SIG_SETMASK, &none, nullptr);
        std::ignore = ::signal(SIGPIPE, SIG_DFL);
        for (const int descriptor : others) {
            if (descriptor > STDERR_FILENO)
                ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        }
        for (const Descriptor &descriptor : inherited)
            ::fcntl(descriptor.get(), F_SETFD, 0);
    });
    process.start(program, options + QStringList{"--"} + command);
    if (started && process.processId() > 0)
        started();
    const QByteArray option = QByteArray("--unshare-user") + '\0';
    std::ignore = ::write(lastOption.writeEnd.get(), option.constData(), size_t(option.size()));
    inherited.clear();
}

QString confinedPackagesFolder()
{
    return confinedRoot + QString("/packages");
}

QStringList sessionFolders(const Variables &variables)
{
    const QString user = QString::number(::geteuid());
    QStringList folders{"/run/user/" + user, "/tmp/patchbay-" + user};
    if (const QString runtime = variables.value("XDG_RUNTIME_DIR"); runtime.startsWith(u'/'))
        folders.append(runtime + "/patchbay");
    return folders;
}

Status checkGrants(const Confinement &confinement)
{
    const Result<MountPlan> plan = MountPlan::of(confinement);
    return plan ? Status(Done{}) : plan.error();
}

Status checkConfinementSupport(const QStringList &searchPath, const QStringList &untrusted)
{
    Result<BubblewrapCall> call =
        BubblewrapCall::of({.process = {"/bin/true"}, .searchPath = searchPath, .untrusted = untrusted});
    if (!call)
        return call.error();
    QProcess process;
    call->start(process);
    if (process.waitForFinished(bubblewrapTimeoutMs) && process.exitStatus() == QProcess::NormalExit
        && process.exitCode() == 0)
        return Done{};
    const QString complaint = QString::fromUtf8(process.readAllStandardError());
    const Message cause = Message::tr(
        "This machine does not let bubblewrap create a sandbox: “%1”. Allow unprivileged user namespaces (on Ubuntu, with an AppArmor profile for bwrap), or leave the sandbox off.");
    return Error{ErrorKind::CannotStart,
                 cause.arg(excerpt(complaint.isEmpty() ? process.errorString() : complaint, 160))};
}

} // namespace patchbay
