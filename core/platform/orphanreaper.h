#pragma once

#include <QProcess>
#include <QSet>

namespace patchbay {

/// Ends our process groups if this process dies without doing so, as after SIGKILL. Nothing inside a process can see
/// to that, so a small shell waits on a pipe, and acts when that closes.
class OrphanReaper
{
public:
    OrphanReaper() = default;
    ~OrphanReaper();
    Q_DISABLE_COPY_MOVE(OrphanReaper)

    void guard(qint64 group);
    /// The group has ended, and its number may be given to another.
    void release(qint64 group);

private:
    void tell();

    QProcess m_shell;
    QSet<qint64> m_groups;
};

} // namespace patchbay
