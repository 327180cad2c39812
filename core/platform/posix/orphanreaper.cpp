#include "core/platform/orphanreaper.h"

#include "core/platform/childprocess.h"

namespace patchbay {

namespace {

// Each line is the whole list. $1 finds the processes that have left their group.
constexpr auto reaperScript = R"(trap '' HUP INT TERM
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
strays() { grep -ls "$1" /proc/[0-9]*/limits | cut -d/ -f3; }
kill -s TERM -- $groups $(strays "$1")
sleep 1
kill -s KILL -- $groups $(strays "$1"))";

} // namespace

OrphanReaper::~OrphanReaper()
{
    m_shell.closeWriteChannel();
    m_shell.waitForFinished(2000);
}

void OrphanReaper::guard(qint64 group)
{
    if (group <= 0)
        return;
    m_groups.insert(group);
    tell();
}

void OrphanReaper::release(qint64 group)
{
    if (m_groups.remove(group))
        tell();
}

void OrphanReaper::tell()
{
    if (m_shell.state() == QProcess::NotRunning) {
        QProcessEnvironment environment;
        environment.insert("PATH", "/usr/bin:/bin");
        m_shell.setProcessEnvironment(environment);
        m_shell.setWorkingDirectory("/");
        m_shell.setStandardOutputFile(QProcess::nullDevice());
        m_shell.setStandardErrorFile(QProcess::nullDevice());
        startInOwnGroup(m_shell);
        m_shell.start("/bin/sh", {"-c", reaperScript, "patchbay-guardian", closedGroupPattern()});
    }
    QByteArray line;
    for (const qint64 group : std::as_const(m_groups))
        line += QByteArray::number(-group) + ' ';
    m_shell.write(line + '\n');
    m_shell.waitForBytesWritten(1000); // At once, not from the event loop: we may be killed before that runs.
}

} // namespace patchbay
