#pragma once

#include "core/platform/childprocess.h"

#include <QSet>

namespace patchbay {

/// Ends our process groups if this process dies without doing so, as when it is killed. Windows does that
/// by itself, for a job whose last handle is closed.
class OrphanReaper
{
public:
    OrphanReaper() = default;
    ~OrphanReaper();
    Q_DISABLE_COPY_MOVE(OrphanReaper)

    void watch(qint64 group);

    void release(qint64 group);

private:
    void update(QByteArray lines);

    ChildProcess m_helper;
    QSet<qint64> m_groups;
};

} // namespace patchbay
