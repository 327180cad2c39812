#include "core/base/task.h"

#include <QCoreApplication>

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

void finishDeletions()
{
    // A pass deletes one level of owners, and Qt does not say whether any are left.
    constexpr int deepestOwnership = 16;
    for (int level = 0; level < deepestOwnership; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Errands::adopt(Owned<Errand> errand)
{
    connect(errand.get(), &Errand::over, this, [this, done = errand.get()] {
        std::erase_if(m_errands, [done](const Owned<Errand> &each) { return each.get() == done; });
        emit errandOver();
    });
    m_errands.push_back(std::move(errand));
}

bool Errands::isAnyCommitted() const
{
    return std::ranges::any_of(m_errands, [](const Owned<Errand> &each) { return each->isCommitted(); });
}

void Errands::dropUncommitted()
{
    std::erase_if(m_errands, [](const Owned<Errand> &each) { return !each->isCommitted(); });
}

} // namespace patchbay
