#pragma once

#include "core/api/commands/commands.h"
#include "core/base/task.h"

#include <QPointer>

namespace patchbay {

/// One command inside the engine. It is answered once, and then cancels whatever was working for it.
class Job : public Task
{
    Q_OBJECT

public:
    Job(Caller caller, QObject *parent);

    const Caller &caller() const { return m_caller; }

    void fail(const Error &error) { complete(error); }
    /// Fails it with an error of kind Cancelled, unless it is an edit: that will be made, and must say so.
    void interrupt();
    void markAsEdit() { m_isEdit = true; }

    template<typename T>
    T *own(TaskPtr<T> task)
    {
        T *raw = task.get();
        m_task = std::move(task);
        return raw;
    }

    /// Calls `next` as soon as `condition` holds, which is checked now and at each recheck().
    void when(std::function<bool()> condition, std::function<void()> next);
    void recheck();

signals:
    void progressed(const patchbay::Progress &progress);
    /// These two are for OpenSession.
    void frameReceived(const patchbay::SessionFrame &frame);
    void framed(const patchbay::SessionFrame &frame);
    void finished(const patchbay::Result<patchbay::Reply> &reply);

protected:
    void complete(const Result<Reply> &reply);

private:
    void stop() override;

    Caller m_caller;
    TaskPtr<Task> m_task;
    std::function<bool()> m_condition;
    std::function<void()> m_next;
    bool m_isEdit = false;
    bool m_finished = false;
};

/// The job of a command whose reply is a `T`. It cannot be finished with anything else.
template<typename T>
class JobOf final : public Job
{
public:
    using Job::Job;

    void finish(const Result<T> &result) { complete(result ? Result<Reply>(Reply(*result)) : result.error()); }
    /// A callback that finishes the job, and may be called after the job is gone.
    Callback<T> finisher()
    {
        return [job = QPointer(this)](const Result<T> &result) {
            if (job)
                job->finish(result);
        };
    }
};

} // namespace patchbay
