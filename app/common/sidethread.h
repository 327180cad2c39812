#pragma once

#include "core/base/task.h"

#include <QThread>

namespace patchbay {

/// A thread for the app's own sockets and processes, so that the window never waits for one.
class SideThread
{
public:
    explicit SideThread(const QString &name)
    {
        m_thread.setObjectName(name);
        m_thread.start();
    }
    /// Waits for whatever is queued, so that a browser still gets its page.
    ~SideThread()
    {
        QObject *last = adopt(new QObject);
        QObject::connect(&m_thread, &QThread::finished, last, &QObject::deleteLater);
        QObject::connect(&m_thread, &QThread::finished, finishDeletions);
        QMetaObject::invokeMethod(last, [this] { m_thread.quit(); });
        m_thread.wait();
    }
    Q_DISABLE_COPY_MOVE(SideThread)

    /// Moves the object there. Its owner ends it with deleteLater(), before this thread goes.
    template<typename T>
    T *adopt(T *object)
    {
        object->moveToThread(&m_thread);
        return object;
    }

private:
    QThread m_thread;
};

} // namespace patchbay
