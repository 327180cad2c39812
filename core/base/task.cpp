#include "core/base/task.h"

#include <QCoreApplication>

namespace patchbay {

void Task::cancel()
{
    m_cancelled = true;
    disconnect();
    stop();
    deleteLater();
}

void Task::post(std::function<void()> step)
{
    const auto unlessCancelled = [this, step = std::move(step)] {
        if (!m_cancelled)
            step();
    };
    QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
}

void finishDeletions()
{
    // A pass deletes one level of owners, and Qt does not say whether any are left.
    constexpr int deepestOwnership = 16;
    for (int level = 0; level < deepestOwnership; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void CriticalTasks::adopt(TaskPtr<CriticalTask> task)
{
    connect(task.get(), &CriticalTask::over, this, [this, done = task.get()] {
        std::erase_if(m_tasks, [done](const TaskPtr<CriticalTask> &each) { return each.get() == done; });
        emit taskEnded();
    });
    m_tasks.push_back(std::move(task));
}

bool CriticalTasks::isAnyCommitted() const
{
    return std::ranges::any_of(m_tasks, [](const TaskPtr<CriticalTask> &each) { return each->isCommitted(); });
}

void CriticalTasks::dropUncommitted()
{
    std::erase_if(m_tasks, [](const TaskPtr<CriticalTask> &each) { return !each->isCommitted(); });
}

} // namespace patchbay
