#pragma once

#include "core/api/host.h"
#include "core/host/connection/engineconnection.h"

#include <deque>

namespace patchbay {

/// A Host that is fed by an EngineConnection.
class ConnectedHost : public Host
{
    Q_OBJECT

protected:
    using Host::Host;

    /// Runs `step` where the connection lives.
    virtual void withConnection(std::function<void(EngineConnection &)> step) = 0;
    /// Never from within withConnection().
    void receive(const EventBatch &batch);

private:
    void submit(CommandId id, Command command) override;
    void cancel(CommandId id) override;
};

/// A Host on the connection's own thread.
class InlineHost : public ConnectedHost
{
    Q_OBJECT

public:
    InlineHost(std::unique_ptr<EngineConnection> connection, const EngineLink &link = {EngineLink::Kind::Private});

protected:
    EngineConnection &connection() const { return *m_connection; }

private:
    void withConnection(std::function<void(EngineConnection &)> step) override;
    void take(const EventBatch &batch);
    void receiveWaiting();

    std::deque<EventBatch> m_waiting;
    bool m_isBusy = false;
    std::unique_ptr<EngineConnection> m_connection;
};

} // namespace patchbay
