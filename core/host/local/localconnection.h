#pragma once

#include "core/host/connection/reconnectingconnection.h"
#include "core/host/control/controlserver.h"
#include "core/host/control/rpcengineconnection.h"
#include "core/host/inprocess/inprocessengine.h"
#include "core/host/local/homelock.h"

namespace patchbay {

/// What to do when a home has no engine.
enum class NoEnginePolicy {
    RunHere,
    StartDaemon, ///< One that is detached, so that it serves the others when this process has gone.
};

/// A connection to the one engine of a home, whoever runs it. When that engine goes away, it looks for the next.
///
///     connect to the published socket ─┬─ attached
///                                      ├─ incompatible or silent: blocked, until ReplaceEngine or its end
///                                      └─ nobody ─┬─ one-shot: a private engine
///                                                 └─ take the lock, run the engine and listen; if it is held, again
class LocalConnection final : public ReconnectingConnection
{
    Q_OBJECT
public:
    /// `program` is what others are told if this process comes to run the engine.
    LocalConnection(EngineOptions options, Caller caller, QString program,
                    NoEnginePolicy policy = NoEnginePolicy::RunHere);

    void submit(CommandId id, const Command &command) override;

    void close() override;

private:
    void findEngine();
    void tryConnect();
    void connectTo(const QString &socket);
    void onInitialized(EngineLink engine);
    void onLost(RpcEngineConnection::Loss loss);
    void onNoEngine();
    void onLock(const Result<HomeLock> &lock);
    void runEngineInProcess(const std::optional<HomeLock> &lock, Message problem);
    void useConnection(EngineConnection &connection, const EngineLink &link);
    void replaceEngine(CommandId id);
    void keepPublished();
    void startDaemon();
    void awaitLastClient(CommandId id);

    EngineOptions m_options;
    Caller m_caller;
    QString m_program;
    NoEnginePolicy m_noEnginePolicy;
    std::optional<Instant> m_daemonStarted;
    Instant m_searchStarted;
    TimerPtr m_timer;

    std::optional<HomeLock> m_lock;
    std::unique_ptr<InProcessEngine> m_inProcess;
    std::unique_ptr<ControlServer> m_server;
    std::unique_ptr<FileWatcher> m_lockWatcher;
    std::unique_ptr<RpcEngineConnection> m_rpc;
    qint64 m_peer = 0;

    std::map<CommandId, TimerPtr> m_replacements; ///< With their deadlines.
};

} // namespace patchbay
