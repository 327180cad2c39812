#pragma once

#include "core/base/limits.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

namespace patchbay {

namespace detail {

enum class Pool { Blocking, Computing, Searching };

class PoolJob : public QObject
{
    Q_OBJECT

public:
    template<typename Work, typename Continuation>
    static void run(Pool pool, QObject *context, Work work, Continuation done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        start(
            pool, context, [result, work = std::move(work)]() mutable { result->emplace(work()); },
            [result, done = std::move(done)]() mutable { done(std::move(result->value())); });
    }

signals:
    void finished();

private:
    static void start(Pool pool, QObject *context, std::function<void()> work, std::function<void()> done);
};

} // namespace detail

/// Runs `work` on the worker pool, then `done` with its result on the thread of `context`. If `context` is destroyed
/// first, or is a Task and is cancelled, `work` still runs to its end and `done` is dropped. So `work` must own
/// everything that it uses.
template<typename Work, typename Continuation>
void runInPool(QObject *context, Work work, Continuation done)
{
    detail::PoolJob::run(detail::Pool::Blocking, context, std::move(work), std::move(done));
}

/// The same for work that never waits, such as parsing. It has its own threads, so a held lock cannot delay it.
template<typename Work, typename Continuation>
void computeInPool(QObject *context, Work work, Continuation done)
{
    detail::PoolJob::run(detail::Pool::Computing, context, std::move(work), std::move(done));
}

/// The same for a search, which may have to wait for its index. That delays neither an edit nor a message.
template<typename Work, typename Continuation>
void searchInPool(QObject *context, Work work, Continuation done)
{
    detail::PoolJob::run(detail::Pool::Searching, context, std::move(work), std::move(done));
}

/// As computeInPool(), but at once if the input has fewer `bytes` than are worth the trip to another thread.
template<typename Work, typename Continuation>
void computeBySize(qsizetype bytes, QObject *context, Work work, Continuation done)
{
    if (bytes < limits::largeMessageBytes)
        done(work());
    else
        computeInPool(context, std::move(work), std::move(done));
}

/// Blocks until the pool is idle. For the end of a program, so that no file is left half written.
void drainPool();

} // namespace patchbay
