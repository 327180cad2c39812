#include "core/platform/orphanreaper.h"

#include "core/base/logging.h"
#include "core/platform/posix/processmark.h"

namespace patchbay {

namespace {

// A killed process can do nothing, so a small shell waits on a pipe, and acts when that closes. Each line adds or
// removes a group. $1 finds the processes that have left their group.
constexpr auto reaperScript = R"(trap '' HUP INT TERM
while read -r change group; do
  if [ "$change" = + ]; then eval "group$group="; else unset "group$group"; fi
done
groups=$(set | sed -n 's/^group\([0-9][0-9]*\)=.*/-\1/p')
[ -n "$groups" ] || exit 0
strays() { grep -ls "$1" /proc/[0-9]*/limits | cut -d/ -f3; }
kill -s TERM -- $groups $(strays "$1")
sleep 1
kill -s KILL -- $groups $(strays "$1"))";

} // namespace

OrphanReaper::~OrphanReaper()
{
    m_helper.closeWriteChannel();
    m_helper.waitForFinished(2000);
}

void OrphanReaper::watch(qint64 group)
{

    m_groups.insert(group);
    update("+ " + QByteArray::number(group) + '\n');
}

void OrphanReaper::release(qint64 group)
{
    if (m_groups.remove(group))
        update("- " + QByteArray::number(group) + '\n');
}

void OrphanReaper::update(QByteArray lines)
{
    if (m_helper.state() == QProcess::NotRunning) {
        const QString markPattern = QString(R"(^Max file locks  *%1[0-9]\{8\} )").arg(markPrefix());
        m_helper.setStandardOutputFile(QProcess::nullDevice());
        m_helper.setStandardErrorFile(QProcess::nullDevice());
        m_helper.launch({"/bin/sh",
                         {"-c", reaperScript, "patchbay-guardian", markPattern},
                         {{"PATH", "/usr/bin:/bin"}},
                         "/",
                         ProcessSpec::Isolation::Group});
        lines.clear();
        for (const qint64 group : std::as_const(m_groups))
            lines += "+ " + QByteArray::number(group) + '\n';
    }
    if (lines.isEmpty())
        return;
    m_helper.write(lines);
    // At once, not from the event loop: we may be killed before that runs.
    if (!m_helper.waitForBytesWritten(1000))
        qCWarning(lcProcess) << "Servers may outlive a crash: the orphan reaper does not answer."
                             << m_helper.errorString();
}

} // namespace patchbay
