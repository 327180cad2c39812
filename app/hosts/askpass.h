#pragma once

#include "core/api/hostmanager.h"
#include "core/config/env/environment.h"
#include "core/host/control/controlchannel.h"

#include <QLocalServer>

#include <map>

/// How the questions of `ssh` reach the window: it runs patchbay-cli as its SSH_ASKPASS, which asks over a socket that
/// only this user can reach. So an answer is never in an argument list, a variable or a file.
namespace patchbay {

/// `environment`, with what `ssh` needs to ask at that socket.
Variables withAskpass(Variables environment, const QString &socket, const QString &destination);

/// The program's part. It blocks, and gives the exit code.
int runAskpass(const Variables &environment, const QString &question);

/// The window's part.
class AskpassServer : public QObject
{
    Q_OBJECT

public:
    void listen(const QString &socket);
    void answer(quint64 question, const std::optional<QString> &answer);

signals:
    void asked(const patchbay::SshQuestion &question);
    void withdrawn(quint64 question);

private:
    void accept();

    QLocalServer *m_server = new QLocalServer(this);
    std::map<quint64, TaskPtr<ControlChannel>> m_askers;
    quint64 m_lastId = 0;
};

} // namespace patchbay
