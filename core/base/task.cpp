#include "core/base/task.h"

namespace patchbay {

void Flow::abandon()
{
    m_abandoned = true;
    disconnect();
    stop();
    deleteLater();
}

void Flow::soon(std::function<void()> step)
{
    const auto unlessAbandoned = [this, step = std::move(step)] {
        if (!m_abandoned)
            step();
    };
    QMetaObject::invokeMethod(this, unlessAbandoned, Qt::QueuedConnection);
}

} // namespace patchbay
