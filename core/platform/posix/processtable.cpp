#include "core/platform/posix/processtable.h"

#include "core/platform/posix/processmark.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QMultiHash>

#include <unistd.h>

namespace patchbay {

namespace {

QByteArray procFile(const QString &path)
{
    QFile file("/proc/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The leaders of its group and of the tree whose mark it has.
std::array<qint64, 2> leadersOf(pid_t process)
{
    rlimit mark{};
    ::prlimit(process, RLIMIT_LOCKS, nullptr, &mark);
    return {::getpgid(process), mark.rlim_cur / markFactor == markPrefix() ? qint64(mark.rlim_cur % markFactor) : -1};
}

/// Going through all processes for each of many servers that stop would take quadratic time. So one pass serves for a
/// second, and only the ids that the kernel has handed out since are added to it.
class ProcessTable
{
public:
    QList<pid_t> candidatesFor(qint64 leader)
    {
        constexpr pid_t maxNewIds = 500;
        const pid_t lastId = procFile("sys/kernel/ns_last_pid").trimmed().toInt();
        if (m_expiry.hasExpired() || lastId == 0 || lastId < m_lastId || lastId > m_lastId + maxNewIds) {
            m_byLeader.clear();
            for (const QString &name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted))
                add(name.toInt());
            m_expiry.setRemainingTime(1000);
        } else {
            for (pid_t process = m_lastId + 1; process <= lastId; ++process)
                add(process);
        }
        m_lastId = lastId;
        return m_byLeader.values(leader) << pid_t(leader);
    }

private:
    void add(pid_t process)
    {
        for (const qint64 leader : leadersOf(process)) {
            if (leader > 0 && leader != process && !m_byLeader.contains(leader, process))
                m_byLeader.insert(leader, process);
        }
    }

    QMultiHash<qint64, pid_t> m_byLeader;
    pid_t m_lastId = 0;
    QDeadlineTimer m_expiry;
};

} // namespace

QList<pid_t> livingMembersOf(qint64 leader)
{
    thread_local ProcessTable table;
    QList<pid_t> members = table.candidatesFor(leader);
    members.removeIf([leader](pid_t process) {
        if (std::ranges::count(leadersOf(process), leader) == 0)
            return true;
        const QByteArray stat = procFile(QString::number(process) + "/stat");
        return stat.isEmpty() || stat.mid(stat.lastIndexOf(')') + 2, 1) == "Z"; // The state follows the name.
    });
    return members;
}

} // namespace patchbay
