#include "core/platform/childprocess.h"

#include "core/platform/openfilelimit.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>

#include <csignal>
#include <cstring>
#include <sys/resource.h>
#include <unistd.h>

namespace patchbay {

namespace {

// A process of a closed group carries a mark in RLIMIT_LOCKS, which Linux hands down but no longer enforces. Unlike a
// group or a variable, that survives setsid() and an emptied environment. The mark is our prefix, then the leader's id.
constexpr rlim_t markFactor = 100'000'000;

rlim_t markPrefix()
{
    static const rlim_t prefix = QRandomGenerator::system()->bounded(100'000'000, 1'000'000'000);
    return prefix;
}

void enterOwnGroup()
{
    ::setsid();
    std::ignore = ::signal(SIGPIPE, SIG_DFL);
    restoreOpenFileLimit();
}

/// Without zombies: in a container nothing may ever reap them.
QList<pid_t> livingMembersOf(qint64 leader)
{
    QList<pid_t> members;
    const QStringList names = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted);
    for (const QString &name : names) {
        const pid_t pid = name.toInt();
        rlimit mark{};
        ::prlimit(pid, RLIMIT_LOCKS, nullptr, &mark);
        if (mark.rlim_cur != markPrefix() * markFactor + leader && ::getpgid(pid) != leader)
            continue;
        QFile file("/proc/" + name + "/stat");
        const QByteArray stat = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (!stat.isEmpty() && stat.mid(stat.lastIndexOf(')') + 2, 1) != "Z") // The state follows the name.
            members.append(pid);
    }
    return members;
}

} // namespace

void startInOwnGroup(QProcess &process)
{
    process.setChildProcessModifier(enterOwnGroup);
}

void startInClosedGroup(QProcess &process)
{
    process.setChildProcessModifier([prefix = markPrefix()] {
        enterOwnGroup();
        const rlimit mark{prefix * markFactor + ::getpid(), RLIM_INFINITY};
        ::setrlimit(RLIMIT_LOCKS, &mark);
    });
}

QString closedGroupPattern()
{
    return QString(R"(^Max file locks  *%1[0-9]\{8\} )").arg(markPrefix());
}

void leaveClosedGroup()
{
    const rlimit unmarked{RLIM_INFINITY, RLIM_INFINITY};
    ::setrlimit(RLIMIT_LOCKS, &unmarked);
}

void signalGroup(qint64 leader, GroupSignal signal)
{
    if (leader <= 0)
        return;
    const int number = signal == GroupSignal::Kill ? SIGKILL : SIGTERM;
    ::kill(-pid_t(leader), number);
    for (const pid_t member : livingMembersOf(leader)) {
        if (::getpgid(member) != leader)
            ::kill(member, number);
    }
}

bool isGroupAlive(qint64 leader)
{
    return leader > 0 && !livingMembersOf(leader).isEmpty();
}

QString signalName(int number)
{
    return QString::fromLocal8Bit(::strsignal(number));
}

} // namespace patchbay
