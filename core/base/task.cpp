#include "core/base/task.h"

#include <QCoreApplication>

namespace patchbay {

void Task::cancel()
{
    if (std::exchange(m_cancelled, true))
        return;
    disconnect();
    for (const QMetaObject::Connection &connection : std::exchange(m_incoming, {}))
        disconnect(connection);
    for (Task *child : findChildren<Task *>(Qt::FindDirectChildrenOnly))
        child->cancel();
    stop();
    deleteLater();
}

void Task::disconnectOnCancel(QObject *receiver, QMetaObject::Connection connection)
{
    auto *task = qobject_cast<Task *>(receiver);
    if (!task)
        return;
    if (task->m_cancelled) {
        disconnect(connection);
        return;
    }
    if (task->m_incoming.size() == task->m_incoming.capacity()) // A long-lived task outlasts many senders.
        std::erase_if(task->m_incoming, std::logical_not());
    task->m_incoming.push_back(std::move(connection));
}

bool Task::event(QEvent *event)
{
    return (m_cancelled && event->type() == QEvent::MetaCall) || QObject::event(event);
}

void Task::post(std::function<void()> step)
{
    QMetaObject::invokeMethod(this, std::move(step), Qt::QueuedConnection);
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
    connect(task.get(), &CriticalTask::ended, this, [this, done = task.get()] {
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
