#include "core/base/workerpool.h"

#include <QThreadPool>

namespace patchbay {
namespace {

/// Jobs wait for locks and disks as well as compute, so there are more threads than a small machine has cores.
class WorkerPool : public QThreadPool
{
public:
    WorkerPool() { setMaxThreadCount(std::max(4, QThread::idealThreadCount())); }
};

Q_GLOBAL_STATIC(WorkerPool, pool)

} // namespace

void detail::PoolJob::start(QObject *context, std::function<void()> work, std::function<void()> done)
{
    // A connection is what makes it safe for the context to die meanwhile. The job belongs to no thread, so
    // whichever thread lets go of it last may delete it.
    const auto job = std::make_shared<PoolJob>();
    job->moveToThread(nullptr);
    connect(job.get(), &PoolJob::finished, context, std::move(done), Qt::QueuedConnection);
    pool->start([job, work = std::move(work)] {
        work();
        emit job->finished();
    });
}

void drainPool()
{
    pool->waitForDone();
}

} // namespace patchbay
