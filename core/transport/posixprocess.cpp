#include "core/transport/posixprocess.h"

#include <QDir>
#include <QProcess>

#include <csignal>
#include <cstring>
#include <unistd.h>

namespace patchbay {

void startInOwnGroup(QProcess &process)
{
    process.setChildProcessModifier([] {
        ::setsid();
        std::ignore = ::signal(SIGPIPE, SIG_DFL);
    });
}

void signalGroup(qint64 leader, GroupSignal signal)
{
    if (leader > 0)
        ::kill(-pid_t(leader), signal == GroupSignal::Kill ? SIGKILL : SIGTERM);
}

bool isGroupAlive(qint64 leader)
{
    if (leader <= 0 || ::kill(-pid_t(leader), 0) != 0)
        return false;
    const QByteArray group = QByteArray::number(leader);
    return std::ranges::any_of(
        QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted), [&](const QString &pid) {
            QFile file("/proc/" + pid + "/stat");
            const QByteArray stat = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            // After the name in brackets come the state, the parent and the group.
            const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
            return fields.value(2) == group && fields.value(0) != "Z";
        });
}

QString signalName(int number)
{
    return QString::fromLocal8Bit(::strsignal(number));
}

} // namespace patchbay
