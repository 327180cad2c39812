#include "core/base/workerpool.h"

#include <QThreadPool>

namespace patchbay {
namespace {

/// More threads than a small machine has cores, so that one long job holds up no other.
class WorkerPool : public QThreadPool
{
public:
    WorkerPool() { setMaxThreadCount(std::max(4, QThread::idealThreadCount())); }
};

Q_GLOBAL_STATIC(WorkerPool, blockingPool)
Q_GLOBAL_STATIC(WorkerPool, computingPool)
Q_GLOBAL_STATIC(WorkerPool, searchingPool)

} // namespace

void detail::PoolJob::start(Pool pool, QObject *context, std::function<void()> work, std::function<void()> done)
{
    // A connection is what makes it safe for the context to die meanwhile. The job belongs to no thread, so
    // whichever thread releases it last may delete it.
    const auto job = std::make_shared<PoolJob>();
    job->moveToThread(nullptr);
    connect(job.get(), &PoolJob::finished, context, std::move(done), Qt::QueuedConnection);
    QThreadPool *threads = pool == Pool::Blocking    ? blockingPool()
                           : pool == Pool::Computing ? computingPool()
                                                     : searchingPool();
    threads->start([job, work = std::move(work)] {
        work();
        emit job->finished();
    });
}

void drainPool()
{
    searchingPool->waitForDone();
    computingPool->waitForDone();
    blockingPool->waitForDone();
}

} // namespace patchbay
