#pragma once

#include "core/host/connection/engineconnection.h"
#include "core/host/control/controlchannel.h"

#include <QSet>

namespace patchbay {

/// The engine's end of the control protocol, for one attached client. When it ends, that client's commands are
/// cancelled, but for its edits.
class ClientSession : public Task
{
    Q_OBJECT
public:
    using ConnectionOpener = std::function<std::shared_ptr<EngineConnection>(const Caller &)>;

    /// `program` tells the client who answers it. The connection is opened for a client of our version alone.
    /// Without an opener, it only tells the client that the engine is full.
    ClientSession(QIODevice &device, QString program, ConnectionOpener openConnection);

    bool isAdmitted() const { return bool(m_openConnection); }

signals:
    void ended();

private:
    void stop() override;
    bool isReading();
    void onMessage(const Json &message);
    void onHello(const Json &id, const Json &params);
    void submit(const Json &id, const std::string &method, const Json &params);
    void deliver(const EventBatch &batch);
    void sendUpdate(HostUpdate update);
    void refuse(const Json &id, int code, const Error &error);

    ConnectionOpener m_openConnection;
    QString m_program;
    TaskPtr<ControlChannel> m_channel;
    TimerPtr m_helloDeadline;
    std::shared_ptr<EngineConnection> m_connection;
    QSet<CommandId> m_unanswered;
    QHash<QString, quint64> m_sentRevisions; ///< A list of tools is sent once, and from then on only named.
};

} // namespace patchbay
