#pragma once

#include "core/api/host.h"
#include "core/host/connection/engineconnection.h"

#include <QThread>

#include <deque>

namespace patchbay {

/// To an engine that runs in this process, for it alone.
inline EngineLink privateLink()
{
    return {.kind = EngineLink::Kind::Private, .hostsSessions = true, .enforcesAccess = true};
}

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
    void relay(CommandId id, const SessionFrame &frame) override;
};

/// A Host on the connection's own thread.
class InlineHost : public ConnectedHost
{
    Q_OBJECT

public:
    InlineHost(std::unique_ptr<EngineConnection> connection, const EngineLink &link = privateLink());

protected:
    EngineConnection &connection() const { return *m_connection; }

private:
    void withConnection(std::function<void(EngineConnection &)> step) override;
    void take(const EventBatch &batch);
    void relay(CommandId id, const SessionFrame &frame) override { m_connection->relay(id, frame); }
    void receiveWaiting();

    std::deque<EventBatch> m_waiting;
    bool m_isBusy = false;
    std::unique_ptr<EngineConnection> m_connection;
};

/// A Host whose connection runs on a thread of its own. This class is the only place where that boundary is crossed,
/// always by a queued call.
class ThreadedHost final : public ConnectedHost
{
    Q_OBJECT
public:
    /// `makeConnection` runs on that thread. `link` holds until the connection reports its own.
    ThreadedHost(std::function<std::unique_ptr<EngineConnection>()> makeConnection, const EngineLink &link);
    /// Blocks until the connection has closed. With an engine of its own, that takes seconds if a server has to be
    /// killed; a window should be gone by then.
    ~ThreadedHost() override;

    /// Closes the connection without waiting for it.
    void closeAndDeleteLater();

private:
    void withConnection(std::function<void(EngineConnection &)> step) override;

    /// The part of this class that belongs to the other thread.
    struct Worker;

    QThread m_thread;
    Worker *m_worker; ///< Null once the connection has been told to close.
};

} // namespace patchbay
