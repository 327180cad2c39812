#include "core/platform/orphanreaper.h"

#include "core/base/logging.h"
#include "core/platform/posix/processmark.h"

namespace patchbay {

namespace {

// A killed process can do nothing, so a small shell waits on a pipe, and acts when that closes. Each line is the whole
// list of groups. $1 finds the processes that have left their group.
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
    m_helper.closeWriteChannel();
    m_helper.waitForFinished(2000);
}

void OrphanReaper::watch(qint64 group)
{

    m_groups.insert(group);
    update();
}

void OrphanReaper::release(qint64 group)
{
    if (m_groups.remove(group))
        update();
}

void OrphanReaper::update()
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
    }
    QByteArray line;
    for (const qint64 group : std::as_const(m_groups))
        line += QByteArray::number(-group) + ' ';
    m_helper.write(line + '\n');
    // At once, not from the event loop: we may be killed before that runs.
    if (!m_helper.waitForBytesWritten(1000))
        qCWarning(lcProcess) << "Servers may outlive a crash: the orphan reaper does not answer."
                             << m_helper.errorString();
}

} // namespace patchbay
