#include "core/host/connection/threadedhost.h"

#include "core/base/task.h"
#include "core/base/workerpool.h"

namespace patchbay {

struct ThreadedHost::FarSide : QObject
{
    std::unique_ptr<EngineLine> line;
};

ThreadedHost::ThreadedHost(std::function<std::unique_ptr<EngineLine>()> makeLine, QObject *parent)
    : LineHost(parent)
    , m_farSide(new FarSide)
{
    m_farSide->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_farSide, &QObject::deleteLater);
    connect(&m_thread, &QThread::finished, finishDeletions);
    const auto open = [this, far = m_farSide, makeLine = std::move(makeLine)] {
        far->line = makeLine();
        connect(far->line.get(), &EngineLine::delivered, this, &ThreadedHost::receive);
        connect(far->line.get(), &EngineLine::closed, &m_thread, &QThread::quit, Qt::DirectConnection);
    };
    QMetaObject::invokeMethod(m_farSide, open, Qt::QueuedConnection);
    m_thread.setObjectName("engine");
    m_thread.start();
}

ThreadedHost::~ThreadedHost()
{
    onLine(&EngineLine::close);
    m_thread.wait();
    if (m_farSide) // Otherwise the program goes on, and must not wait for the work of other hosts.
        drainPool();
}

void ThreadedHost::closeAndDeleteLater()
{
    connect(&m_thread, &QThread::finished, this, &QObject::deleteLater);
    onLine(&EngineLine::close);
    m_farSide = nullptr;
}

void ThreadedHost::onLine(std::function<void(EngineLine &)> step)
{
    if (m_farSide)
        QMetaObject::invokeMethod(
            m_farSide, [far = m_farSide, step = std::move(step)] { step(*far->line); }, Qt::QueuedConnection);
}

} // namespace patchbay
