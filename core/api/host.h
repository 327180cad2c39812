#pragma once

#include "core/api/commands/commands.h"
#include "core/base/task.h"

#include <QObject>

namespace patchbay {

class Host;

/// A command that awaits its reply. It deletes itself once answered. Cancelling or deleting it earlier cancels the
/// command, and drops the reply.
class Request : public Task
{
    Q_OBJECT

public:
    ~Request() override;

    /// The reply still comes: as an error of kind Cancelled, unless the command had finished or is an edit.
    void interrupt();
    /// For OpenSession. A frame may come back before this returns.
    void send(const SessionFrame &frame);

signals:
    void progressed(const patchbay::Progress &progress);
    void framed(const patchbay::SessionFrame &frame);

private:
    friend class Host;
    Request(Host *host, CommandId id, QObject *context, Callback<Reply> done);

    void stop() override;

    Host *m_host; ///< Null once answered.
    CommandId m_id;
    Callback<Reply> m_done;
};

/// A machine's servers and config: all that the window and the CLI know. It mirrors the engine's state, so reading
/// it never waits. Lives on the client's thread.
class Host : public QObject
{
    Q_OBJECT

public:
    ~Host() override;

    const EngineLink &link() const { return m_link; }
    const ConfigStatus &config() const { return m_config; }
    const AgentsStatus &agents() const { return m_agents; }
    Settings settings() const;
    /// Null if there is no such server. Valid until the next update.
    const ServerStatus *server(const QString &name) const;

    /// `done` is called once, later, unless `context` is destroyed first, which cancels the command.
    template<typename C>
    Request *send(C command, QObject *context, Callback<typename C::Reply> done)
    {
        return sendCommand(std::move(command), context, [done = std::move(done)](const Result<Reply> &reply) {
            if (reply)
                done(reply->get<typename C::Reply>());
            else
                done(reply.error());
        });
    }

signals:
    /// Also when servers were added or removed. Their statuses are in place by then.
    void configChanged();
    void serverChanged(const QString &name);
    void logGrew(const QString &name);
    void agentsChanged();
    /// With another engine, the numbers of log lines start again.
    void linkChanged();

protected:
    explicit Host(QObject *parent);

    virtual void submit(CommandId id, Command command) = 0;
    virtual void cancel(CommandId id) = 0;
    virtual void relay(CommandId id, const SessionFrame &frame) = 0;

    void setLink(const EngineLink &link);
    /// False if a step is missing before this one. The client must then start again from a snapshot.
    bool apply(const HostUpdate &update);
    void report(CommandId id, const Progress &progress);
    void takeFrame(CommandId id, const SessionFrame &frame);
    void answer(CommandId id, Result<Reply> reply);

private:
    friend class Request;
    Request *sendCommand(Command command, QObject *context, Callback<Reply> done);

    EngineLink m_link;
    ConfigStatus m_config;
    AgentsStatus m_agents;
    QHash<QString, ServerStatus> m_servers;
    quint64 m_sequence = 0;
    QHash<CommandId, Request *> m_requests;
    CommandId m_lastId = 0;
};

} // namespace patchbay
