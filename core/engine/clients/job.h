#pragma once

#include "core/api/commands/commands.h"
#include "core/base/task.h"

#include <QPointer>

namespace patchbay {

/// One command inside the engine. It is answered once, and then lets go of whatever was working for it.
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(Caller caller, QObject *parent);

    const Caller &caller() const { return m_caller; }

    void finish(const Result<Reply> &reply);
    template<typename T>
    void finish(const Result<T> &result)
    {
        finish(result ? Result<Reply>(Reply(*result)) : result.error());
    }
    /// A callback that finishes the job, and may be called after the job is gone.
    template<typename T>
    Callback<T> finisher()
    {
        return [job = QPointer(this)](const Result<T> &result) {
            if (job)
                job->finish(result);
        };
    }

    /// Finishes it with an error of kind Cancelled, unless it is an edit: that will be made, and must say so.
    void cancel();
    void markAsEdit() { m_isEdit = true; }

    template<typename T>
    T *own(TaskPtr<T> flow)
    {
        T *raw = flow.get();
        m_flow = std::move(flow);
        return raw;
    }

    /// Calls `next` as soon as `condition` holds, which is checked now and at each recheck().
    void when(std::function<bool()> condition, std::function<void()> next);
    void recheck();

signals:
    void progressed(const patchbay::Progress &progress);
    void finished(const patchbay::Result<patchbay::Reply> &reply);

private:
    Caller m_caller;
    TaskPtr<Task> m_flow;
    std::function<bool()> m_condition;
    std::function<void()> m_next;
    bool m_isEdit = false;
    bool m_finished = false;
};

} // namespace patchbay
