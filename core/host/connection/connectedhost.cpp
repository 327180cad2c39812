#include "core/host/connection/connectedhost.h"

#include "core/base/logging.h"
#include "core/base/task.h"
#include "core/base/workerpool.h"
#include "core/platform/eventdispatcher.h"

#include <QScopedValueRollback>

namespace patchbay {

void ConnectedHost::submit(CommandId id, Command command)
{
    withConnection(
        [id, command = std::move(command)](EngineConnection &connection) { connection.submit(id, command); });
}

void ConnectedHost::cancel(CommandId id)
{
    withConnection([id](EngineConnection &connection) { connection.cancel(id); });
}

void ConnectedHost::relay(CommandId id, const SessionFrame &frame)
{
    withConnection([id, frame](EngineConnection &connection) { connection.relay(id, frame); });
}

void ConnectedHost::receive(const EventBatch &batch)
{
    if (batch.link)
        setLink(*batch.link);
    const bool inStep = batch.update && apply(*batch.update);
    if (batch.update && !inStep)
        qCInfo(lcHost) << "An update is missing, so a snapshot is requested.";
    for (const auto &[id, progress] : batch.progress)
        report(id, progress);
    for (const auto &[id, reply] : batch.replies)
        answer(id, reply);
    if (batch.update)
        withConnection([inStep](EngineConnection &connection) { connection.acknowledge(inStep); });
}

InlineHost::InlineHost(std::unique_ptr<EngineConnection> connection, const EngineLink &link)
    : ConnectedHost(nullptr)
    , m_connection(std::move(connection))
{
    setLink(link);
    connect(m_connection.get(), &EngineConnection::delivered, this, &InlineHost::take);
    connect(m_connection.get(), &EngineConnection::framed, this, &InlineHost::takeFrame);
}

void InlineHost::withConnection(std::function<void(EngineConnection &)> step)
{
    const QScopedValueRollback busy(m_isBusy, true);
    step(*m_connection);
}

/// At once, which saves each call a turn of the event loop, unless the client is in the middle of something.
void InlineHost::take(const EventBatch &batch)
{
    m_waiting.push_back(batch);
    if (m_isBusy)
        QMetaObject::invokeMethod(this, &InlineHost::receiveWaiting, Qt::QueuedConnection);
    else
        receiveWaiting();
}

void InlineHost::receiveWaiting()
{
    const QScopedValueRollback busy(m_isBusy, true);
    for (; !m_waiting.empty(); m_waiting.pop_front())
        receive(m_waiting.front());
}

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
        connect(worker->connection.get(), &EngineConnection::framed, this, &ThreadedHost::takeFrame);
        connect(worker->connection.get(), &EngineConnection::closed, &m_thread, &QThread::quit, Qt::DirectConnection);
    };
    QMetaObject::invokeMethod(m_worker, open, Qt::QueuedConnection);
    m_thread.setObjectName("engine");
    if (QAbstractEventDispatcher *dispatcher = makeEventDispatcher())
        m_thread.setEventDispatcher(dispatcher);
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
