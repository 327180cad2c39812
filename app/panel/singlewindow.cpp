#include "app/panel/singlewindow.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/desktop.h"
#include "core/platform/localipc.h"

#include <QDeadlineTimer>
#include <QLocalSocket>

namespace patchbay {

bool SingleWindow::claim(const HostSelection &place, const Variables &process)
{
    constexpr int timeout = 5000;
    const QStringList marks = displayNames(process)
                              << place.remote.destination << place.remote.home << place.remote.profile;
    const Result<QString> path =
        privateSocketPath(process, homeIdOf(place.home) + u'-' + shortHash(marks.join(u'\n')) + ".window");

    logFailure(lcHost(), "make the window's socket", path);
    // The holder of the lock may be about to listen, or about to end. If it does neither, a second window beats none.
    for (const QDeadlineTimer deadline(timeout); path && !deadline.hasExpired();) {
        if (Result<FileLock> lock = FileLock::acquire(*path + ".lock", Duration(50))) {
            m_lock = std::move(*lock);
            QLocalServer::removeServer(*path);
            connect(&m_server, &QLocalServer::newConnection, this, &SingleWindow::accept);
            if (!listenPrivately(m_server, *path))
                qCWarning(lcHost) << "Could not listen for a second window:" << m_server.errorString();
            return true;
        } else if (lock.error().kind != ErrorKind::Timeout) {
            logFailure(lcLock(), "take the window's lock", lock);
            return true;
        }
        QLocalSocket first;
        first.connectToServer(*path);
        const QByteArray request = yieldFocus(process) + '\n';
        if (first.waitForConnected(timeout) && ownPeerOf(first) && first.write(request) > 0
            && first.waitForReadyRead(timeout))
            return false;
    }
    return true;
}

void SingleWindow::release()
{
    m_server.close();
    m_lock.reset();
}

void SingleWindow::accept()
{
    while (QLocalSocket *second = m_server.nextPendingConnection()) {
        second->setReadBufferSize(4096);
        connect(second, &QLocalSocket::disconnected, second, &QObject::deleteLater);
        connect(second, &QLocalSocket::readyRead, this, [this, second] {
            if (!second->canReadLine())
                return;
            emit raiseRequested(second->readLine().trimmed());
            second->write("raised\n");
        });
    }
}

} // namespace patchbay
