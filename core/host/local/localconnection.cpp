#include "core/host/local/localconnection.h"

#include "core/base/logging.h"
#include "core/base/workerpool.h"
#include "core/platform/childprocess.h"
#include "core/platform/localipc.h"
#include "core/platform/programsearch.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QLocalSocket>

namespace patchbay {

using namespace std::chrono_literals;
using Kind = EngineLink::Kind;

LocalConnection::LocalConnection(EngineOptions options, Caller caller, QString program, NoEnginePolicy policy)
    : m_options(std::move(options))
    , m_caller(std::move(caller))
    , m_program(std::move(program))
    , m_noEnginePolicy(policy)
{
    m_caller.variables = m_options.process;
    findEngine();
}

void LocalConnection::findEngine()
{
    m_searchStarted = m_options.clock->now();
    tryConnect();
}

void LocalConnection::tryConnect()
{
    runInPool(
        this, [home = m_options.home] { return publishedSocket(home); },
        [this](const QString &socket) { connectTo(socket); });
}

void LocalConnection::connectTo(const QString &socket)
{
    // A local socket connects or fails at once.
    auto connection = std::make_unique<QLocalSocket>();
    if (!socket.isEmpty())
        connection->connectToServer(socket);
    if (connection->state() == QLocalSocket::ConnectingState) { // Its queue is full: it has been stopped for long.
        setLink({Kind::Silent, link().program, link().version, m_peer});
        m_timer = m_options.clock->after(1s, [this] { findEngine(); });
        return;
    }
    const std::optional<qint64> peer =
        connection->state() == QLocalSocket::ConnectedState ? ownPeerOf(*connection) : std::nullopt;
    if (!peer) {
        onNoEngine();
        return;
    }
    m_peer = *peer;
    QIODevice *stream = streamOf(std::move(connection)).release();
    m_rpc = std::make_unique<RpcEngineConnection>(*stream, m_caller, *m_options.clock);
    stream->setParent(m_rpc.get());
    connect(m_rpc.get(), &RpcEngineConnection::initialized, this, &LocalConnection::onInitialized);
    connect(m_rpc.get(), &RpcEngineConnection::lost, this, &LocalConnection::onLost);
}

void LocalConnection::onInitialized(EngineLink engine)
{
    engine.process = m_peer;
    qCInfo(lcHost) << "Found the engine in process" << m_peer << engine.program << "of version" << engine.version;
    if (engine.kind == Kind::Attached)
        useConnection(*m_rpc, engine);
    else
        setLink(engine);
    if (engine.kind == Kind::Full)
        m_timer = m_options.clock->after(1s, [this] {
            m_rpc.reset();
            findEngine();
        });
}

void LocalConnection::onLost(RpcEngineConnection::Loss loss)
{
    qCInfo(lcHost) << "The engine in process" << m_peer
                   << (loss == RpcEngineConnection::Loss::Silent ? "does not answer." : "has gone.");
    dropConnection();
    m_rpc->disconnect(this);
    m_rpc.release()->deleteLater();
    if (loss == RpcEngineConnection::Loss::Silent)
        setLink({Kind::Silent, link().program, link().version, m_peer});
    else if (link().kind != Kind::Searching)
        setLink({});
    if (loss != RpcEngineConnection::Loss::Silent)
        m_peer = 0; // Another process may get that id.
    // A hello that is left waiting at a silent engine is answered as soon as that recovers.
    m_timer = m_options.clock->after(50ms, [this] { findEngine(); });
}

void LocalConnection::onNoEngine()
{
    if (m_options.lifetime == EngineOptions::Lifetime::OneShot) {
        runEngineInProcess(std::nullopt, {});
        return;
    }
    runInPool(
        this, [options = m_options] { return HomeLock::take(options.home, options.process); },
        [this](const Result<HomeLock> &lock) { onLock(lock); });
}

void LocalConnection::onLock(const Result<HomeLock> &lock)
{
    if (lock)
        qCInfo(lcLock) << "Took the lock of" << m_options.home.folder;
    else
        qCDebug(lcLock) << lock.error();
    const bool hasTime = m_options.clock->since(m_searchStarted) < 15s;
    if (lock && m_noEnginePolicy == NoEnginePolicy::StartDaemon && hasTime) {
        m_timer = m_options.clock->after(0ms, [this] { startDaemon(); }); // Once the lock is free again.
    } else if (lock) {
        runEngineInProcess(*lock, {});
    } else if (lock.error().kind != ErrorKind::Timeout) {
        runEngineInProcess(std::nullopt, lock.error().message);
    } else if (hasTime) { // Its holder is about to listen, or is stopping its servers.
        m_timer = m_options.clock->after(50ms, [this] { tryConnect(); });
    } else {
        runEngineInProcess(
            std::nullopt,
            Message::tr("Another user or machine has locked this config folder, and its engine cannot be reached."));
    }
}

void LocalConnection::startDaemon()
{
    Clock &clock = *m_options.clock;
    if (!m_daemonStarted || clock.since(*m_daemonStarted) > 3s) {
        m_daemonStarted = clock.now();
        const QStringList arguments{"daemon", "--until-idle", "--home=" + m_options.home.folder,
                                    "--profile=" + m_options.home.profile};
        if (ChildProcess::launchDetached(
                {siblingProgram("patchbay-cli"), arguments, m_options.process, QDir::rootPath()}))
            qCInfo(lcHost) << "Started a daemon for" << m_options.home.folder;
        else
            qCWarning(lcHost) << "Could not start a daemon for" << m_options.home.folder;
    }
    m_timer = clock.after(20ms, [this] { tryConnect(); });
}

void LocalConnection::awaitLastClient(CommandId id)
{
    // The agents of the HTTP endpoint are no clients of the socket.
    const auto isNeeded = [this] {
        return m_server->hasClients() || !m_inProcess->engine().agentsStatus().agents.isEmpty();
    };
    const auto restart = [this, id, isNeeded] {
        if (!m_server)
            return;
        m_timer = isNeeded() ? nullptr : m_options.clock->after(5s, [this, id] {
            m_server->disconnect(this);
            disconnect(&m_inProcess->engine(), &Engine::agentsChanged, this, nullptr);
            answer(id, Reply(Done{}));
        });
    };
    connect(m_server.get(), &ControlServer::clientsChanged, this, restart);
    connect(&m_inProcess->engine(), &Engine::agentsChanged, this, restart);
    restart();
}

void LocalConnection::runEngineInProcess(const std::optional<HomeLock> &lock, Message problem)
{
    m_inProcess = std::make_unique<InProcessEngine>(m_options, m_caller);
    if (lock) {
        m_lock = lock;
        m_server = std::make_unique<ControlServer>(m_inProcess->engine(), m_program);
        if (const Status listening = m_server->listen(lock->socket); !listening)
            problem = listening.error().message;
        else
            keepPublished();
    }
    if (problem.isEmpty())
        qCInfo(lcHost) << (lock ? "Took over as the engine for" : "Started a private engine for")
                       << m_options.home.folder;
    else
        qCWarning(lcHost) << "The engine is private, and cannot be shared:" << problem.toEnglish();
    useConnection(*m_inProcess, {.kind = lock && problem.isEmpty() ? Kind::Hosting : Kind::Private,
                                 .program = m_program,
                                 .version = PATCHBAY_VERSION,
                                 .process = QCoreApplication::applicationPid(),
                                 .problem = problem,
                                 .hostsSessions = true,
                                 .enforcesAccess = true});
}

/// The runtime directory is removed when its user logs out, which a daemon outlasts. And users delete Patchbay's
/// folder.
void LocalConnection::keepPublished()
{
    m_lockWatcher = std::make_unique<FileWatcher>(m_lock->files(m_options.home), *m_options.clock);
    const auto adoptLock = [this](const Result<HomeLock> &lock) {
        logFailure(lcLock(), "restore the lock's files", lock); // The next change tries again.
        if (!lock)
            return;
        m_lock = *lock;
        if (!socketExists(lock->socket))
            logFailure(lcControl(), "listen again", m_server->listen(lock->socket));
        m_lockWatcher->setFiles(lock->files(m_options.home));
    };
    connect(m_lockWatcher.get(), &FileWatcher::changed, this, [this, adoptLock] {
        const auto restore = [lock = *m_lock, options = m_options]() -> Result<HomeLock> {
            // A home that was deleted as a whole is not brought back.
            return QFileInfo::exists(options.home.folder) ? lock.restored(options.home, options.process) : lock;
        };
        runInPool(m_lockWatcher.get(), restore, adoptLock);
    });
}

void LocalConnection::useConnection(EngineConnection &connection, const EngineLink &link)
{
    m_timer.reset();
    adopt(connection, link);
    for (const auto &[id, deadline] : std::exchange(m_replacements, {}))
        answer(id, Reply(Done{}));
}

void LocalConnection::submit(CommandId id, const Command &command)
{
    if ((link().needsReplacing() || link().accessError() || link().hasMoved) && command.holds<ReplaceEngine>())
        replaceEngine(id);
    else if (m_server && command.holds<AwaitLastClient>())
        awaitLastClient(id);
    else
        ReconnectingConnection::submit(id, command);
}

/// By signal, which every version understands. The kernel has told us which process it is.
void LocalConnection::replaceEngine(CommandId id)
{
    qCInfo(lcHost) << "Ending the engine in process" << m_peer;
    m_replacements[id] = m_options.clock->after(30s, [this, id] {
        const auto expired = m_replacements.extract(id);
        answer(
            id,
            Error{
                ErrorKind::Timeout,
                Message::tr(
                    "That engine is still there, or has been started again. Stop it where it was started, such as in its service.")});
    });
    signalProcess(m_peer, link().kind == Kind::Silent ? StopSignal::Kill : StopSignal::Terminate);
    if (link().kind == Kind::Silent)
        return;
    // The end of its connection cancels this.
    m_timer = m_options.clock->after(10s, [this] { signalProcess(m_peer, StopSignal::Kill); });
}

void LocalConnection::close()
{
    if (m_server)
        m_timer.reset();
    m_lockWatcher.reset();
    m_server.reset();
    ReconnectingConnection::close();
}

} // namespace patchbay
