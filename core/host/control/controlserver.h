#pragma once

#include "core/engine/engine.h"
#include "core/host/control/clientsession.h"

#include <QLocalServer>

#include <list>

namespace patchbay {

/// Lets this user's other processes attach to an engine. Lives on the engine's thread.
class ControlServer : public QObject
{
    Q_OBJECT
public:
    ControlServer(Engine &engine, QString program);

    Status listen(const QString &socket);

    bool hasClients() const { return !m_clients.empty(); }

signals:
    void clientsChanged();

private:
    void accept();

    Engine &m_engine;
    QString m_program;
    QLocalServer m_server;
    std::list<TaskPtr<ClientSession>> m_clients;
};

} // namespace patchbay
