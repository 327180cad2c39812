#pragma once

#include <QObject>

#include <memory>
#include <vector>

namespace patchbay {

/// Something under way, such as a request or a handshake, with one named method for each step. It reports through
/// signals, never from within the call that starts it, unless that call says so. Its owner cancels it by letting go of
/// it.
class Task : public QObject
{
    Q_OBJECT

public:
    /// Silences it, stops it, and deletes it later. Unlike deleting it, this is safe inside its own signals.
    void cancel();
    bool isCancelled() const { return m_cancelled; }

protected:
    /// Lets go of everything that it owns or waits for.
    virtual void stop() = 0;

    /// Runs `step` from the event loop, unless the flow is abandoned first.
    void post(std::function<void()> step);

private:
    bool m_cancelled = false;
};

struct CancelTask
{
    void operator()(Task *flow) const { flow->cancel(); }
};

template<typename T>
using TaskPtr = std::unique_ptr<T, CancelTask>;

template<typename T, typename... Arguments>
TaskPtr<T> makeTask(Arguments &&...arguments)
{
    return TaskPtr<T>(new T(std::forward<Arguments>(arguments)...));
}

/// Deletes what waits for deleteLater() on this thread, with all that it lets go of in turn. For when the thread's
/// event loop has ended: Qt then makes one pass at most.
void finishDeletions();

/// A flow that must not stop halfway, even if nobody waits for it any more. A refresh that was sent but not stored
/// would lose the sign-in.
class CriticalTask : public Task
{
    Q_OBJECT
public:
    bool isCommitted() const { return m_committed; }

signals:
    /// After its outcome has been reported.
    void over();

protected:
    /// From here on, the program waits for it before it ends.
    void commit() { m_committed = true; }

private:
    bool m_committed = false;
};

/// Keeps errands until they are over.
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
