#pragma once

#include <QObject>

#include <memory>
#include <vector>

namespace patchbay {

/// Something under way, such as a request or a handshake, with one named method for each step. It reports through
/// signals, never from within the call that starts it, unless that call says so. Its owner holds it in a TaskPtr, and
/// cancels it by resetting that. Blocking work goes through runInPool(), with the task as its context.
class Task : public QObject
{
    Q_OBJECT

public:
    /// Stops it and deletes it later. From now on its signals reach nobody, and nothing reaches it: no signal, no
    /// queued call and no result from the worker pool. Unlike deleting it, this is safe inside its own signals.
    void cancel();
    bool isCancelled() const { return m_cancelled; }

    /// Hides QObject::connect(). If the receiver is a Task, cancelling it also ends the connection.
    template<typename Sender, typename Signal, typename Receiver, typename Slot>
    static void connect(const Sender &sender, Signal signal, Receiver *receiver, Slot slot,
                        Qt::ConnectionType type = Qt::AutoConnection)
    {
        disconnectOnCancel(receiver, QObject::connect(sender, signal, receiver, std::move(slot), type));
    }

protected:
    using QObject::QObject;

    bool event(QEvent *event) override;
    /// Releases everything that it owns or waits for.
    virtual void stop() = 0;

    /// Runs `step` from the event loop, unless the task is cancelled first.
    void post(std::function<void()> step);

private:
    static void disconnectOnCancel(QObject *receiver, QMetaObject::Connection connection);

    std::vector<QMetaObject::Connection> m_incoming;
    bool m_cancelled = false;
};

struct CancelTask
{
    void operator()(Task *task) const { task->cancel(); }
};

template<typename T>
using TaskPtr = std::unique_ptr<T, CancelTask>;

template<typename T, typename... Arguments>
TaskPtr<T> makeTask(Arguments &&...arguments)
{
    return TaskPtr<T>(new T(std::forward<Arguments>(arguments)...));
}

/// Deletes what waits for deleteLater() on this thread, with all that it releases in turn. For when the thread's
/// event loop has ended: Qt then makes one pass at most.
void finishDeletions();

/// A task that must not stop halfway, even if nobody waits for it any more. A refresh that was sent but not stored
/// would lose the sign-in.
class CriticalTask : public Task
{
    Q_OBJECT
public:
    bool isCommitted() const { return m_committed; }

signals:
    /// After its outcome has been reported.
    void ended();

protected:
    /// From here on, the program waits for it before it ends.
    void commit() { m_committed = true; }

private:
    bool m_committed = false;
};

/// Owns critical tasks until they are over.
class CriticalTasks : public QObject
{
    Q_OBJECT
public:
    template<typename T>
    T *keep(TaskPtr<T> task)
    {
        T *kept = task.get();
        adopt(std::move(task));
        return kept;
    }

    bool isAnyCommitted() const;
    void dropUncommitted();

signals:
    void taskEnded();

private:
    void adopt(TaskPtr<CriticalTask> task);

    std::vector<TaskPtr<CriticalTask>> m_tasks;
};

} // namespace patchbay
