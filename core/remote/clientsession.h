#pragma once

#include "core/host/subscription.h"
#include "core/remote/jsonchannel.h"

namespace patchbay {

/// The engine's end of the control protocol, for one attached client. When it ends, that client's commands are
/// cancelled, but for its edits.
class ClientSession : public Flow
{
    Q_OBJECT
public:
    /// `program` tells the client who runs the engine.
    ClientSession(Engine &engine, QString program, QIODevice *device);

signals:
    void ended();

private:
    void stop() override;
    void onMessage(const Json &message);
    void greet(const Json &id, const Json &params);
    void submit(const Json &id, const std::string &method, const Json &params);
    void deliver(const Delivery &delivery);
    void refuse(const Json &id, int code, const Error &error);

    Engine &m_engine;
    QString m_program;
    Owned<JsonChannel> m_channel;
    AlarmPtr m_helloDeadline;
    std::unique_ptr<Subscription> m_subscription;
    QSet<CommandId> m_unanswered;
    QHash<QString, quint64> m_sentRevisions; ///< A list of tools is sent once, and from then on only named.
};

} // namespace patchbay
