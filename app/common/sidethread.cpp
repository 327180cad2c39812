#include "app/common/sidethread.h"

#include "core/base/task.h"

namespace patchbay {

SideThread::SideThread(const QString &name)
{
    m_thread.setObjectName(name);
    m_thread.start();
}

SideThread::~SideThread()
{
    QObject *last = adopt(new QObject);
    QObject::connect(&m_thread, &QThread::finished, last, &QObject::deleteLater);
    QObject::connect(&m_thread, &QThread::finished, finishDeletions);
    QMetaObject::invokeMethod(last, [this] { m_thread.quit(); });
    m_thread.wait();
}

} // namespace patchbay
