#include "core/host/connection/threadedhost.h"

#include "core/base/task.h"
#include "core/base/workerpool.h"

namespace patchbay {

struct ThreadedHost::Worker : QObject
{
    std::unique_ptr<EngineConnection> connection;
};

ThreadedHost::ThreadedHost(std::function<std::unique_ptr<EngineConnection>()> makeConnection, const EngineLink &link)
    : ConnectedHost(nullptr)
    , m_worker(new Worker)
{
    setLink(link);
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(&m_thread, &QThread::finished, finishDeletions);
    const auto open = [this, worker = m_worker, makeConnection = std::move(makeConnection)] {
        worker->connection = makeConnection();
        connect(worker->connection.get(), &EngineConnection::delivered, this, &ThreadedHost::receive);
        connect(worker->connection.get(), &EngineConnection::closed, &m_thread, &QThread::quit, Qt::DirectConnection);
    };
    QMetaObject::invokeMethod(m_worker, open, Qt::QueuedConnection);
    m_thread.setObjectName("engine");
    m_thread.start();
}

ThreadedHost::~ThreadedHost()
{
    withConnection(&EngineConnection::close);
    m_thread.wait();
    if (m_worker) // Otherwise the program goes on, and must not wait for the work of other hosts.
        drainPool();
}

void ThreadedHost::closeAndDeleteLater()
{
    connect(&m_thread, &QThread::finished, this, &QObject::deleteLater);
    withConnection(&EngineConnection::close);
    m_worker = nullptr;
}

void ThreadedHost::withConnection(std::function<void(EngineConnection &)> step)
{
    if (m_worker)
        QMetaObject::invokeMethod(
            m_worker, [worker = m_worker, step = std::move(step)] { step(*worker->connection); }, Qt::QueuedConnection);
}

} // namespace patchbay
