#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

namespace patchbay {

namespace detail {

class PoolJob : public QObject
{
    Q_OBJECT

public:
    static void start(QObject *context, std::function<void()> work, std::function<void()> done);

signals:
    void finished();
};

} // namespace detail

/// Runs `work` on the worker pool, then `done` with its result on the thread of `context`. If `context` is destroyed
/// first, `work` still runs to its end and `done` is dropped: `work` must own everything that it uses.
template<typename Work, typename Continuation>
void runInPool(QObject *context, Work work, Continuation done)
{
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    detail::PoolJob::start(
        context, [result, work = std::move(work)]() mutable { result->emplace(work()); },
        [result, done = std::move(done)]() mutable { done(std::move(result->value())); });
}

/// Blocks until the pool is idle. For the end of a program, so that no file is left half written.
void drainPool();

} // namespace patchbay
