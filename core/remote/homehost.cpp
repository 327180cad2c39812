#include "core/remote/homehost.h"

#include "core/base/workerpool.h"
#include "core/remote/posixsocket.h"

#include <QCoreApplication>
#include <QLocalSocket>

namespace patchbay {

using namespace std::chrono_literals;
using Kind = EngineLink::Kind;

HomeLine::HomeLine(EngineOptions options, Caller caller, QString program)
    : m_options(std::move(options))
    , m_caller(std::move(caller))
    , m_program(std::move(program))
{
    search();
}

void HomeLine::search()
{
    m_searchStarted = m_options.clock->now();
    look();
}

void HomeLine::look()
{
    runInPool(
        this, [home = m_options.home] { return publishedSocket(home); },
        [this](const QString &socket) { connectTo(socket); });
}

void HomeLine::connectTo(const QString &socket)
{
    // A local socket connects or fails at once.
    auto connection = std::make_unique<QLocalSocket>();
    if (!socket.isEmpty())
        connection->connectToServer(socket);
    const std::optional<qint64> peer =
        connection->state() == QLocalSocket::ConnectedState ? ownPeerOf(*connection) : std::nullopt;
    if (!peer) {
        onNobody();
        return;
    }
    m_peer = *peer;
    m_stream = std::make_unique<StreamLine>(*connection, m_caller, *m_options.clock);
    connection.release()->setParent(m_stream.get());
    connect(m_stream.get(), &StreamLine::greeted, this, &HomeLine::onGreeted);
    connect(m_stream.get(), &StreamLine::lost, this, &HomeLine::onLost);
}

void HomeLine::onGreeted(EngineLink engine)
{
    engine.process = m_peer;
    if (engine.kind == Kind::Attached)
        arriveAt(*m_stream, engine);
    else
        setLink(engine);
}

void HomeLine::onLost(StreamLine::Loss loss)
{
    dropLine();
    m_stream->disconnect(this);
    m_stream.release()->deleteLater();
    if (loss == StreamLine::Loss::Silent)
        setLink({Kind::Silent, link().program, link().version, m_peer});
    else if (link().kind != Kind::Searching)
        setLink({});
    // A hello that is left waiting at a silent engine is answered as soon as that comes round.
    m_alarm = m_options.clock->after(50ms, [this] { search(); });
}

void HomeLine::onNobody()
{
    if (m_options.lifetime == EngineOptions::Lifetime::OneShot) {
        runOwnEngine(std::nullopt, {});
        return;
    }
    runInPool(
        this, [options = m_options] { return HomeLock::take(options.home, options.process); },
        [this](const Result<HomeLock> &lock) { onLock(lock); });
}

void HomeLine::onLock(const Result<HomeLock> &lock)
{
    if (lock) {
        runOwnEngine(*lock, {});
    } else if (lock.error().kind != ErrorKind::Timeout) {
        runOwnEngine(std::nullopt, lock.error().message);
    } else if (m_options.clock->since(m_searchStarted)
               < 15s) { // Its holder is about to listen, or is stopping its servers.
        m_alarm = m_options.clock->after(50ms, [this] { look(); });
    } else {
        runOwnEngine(
            std::nullopt,
            Message::tr("Another user or machine holds the lock of this home, and its engine cannot be reached."));
    }
}

void HomeLine::runOwnEngine(const std::optional<HomeLock> &lock, Message problem)
{
    m_own = std::make_unique<OwnEngine>(m_options, m_caller);
    if (lock) {
        m_lock = lock->lock;
        m_server = std::make_unique<ControlServer>(m_own->engine(), m_program);
        if (const Status listening = m_server->listen(lock->socket); !listening)
            problem = listening.error().message;
    }
    arriveAt(*m_own, {lock && problem.isEmpty() ? Kind::Hosting : Kind::Private, m_program, PATCHBAY_VERSION,
                      QCoreApplication::applicationPid(), problem});
}

void HomeLine::arriveAt(EngineLine &line, const EngineLink &link)
{
    m_alarm.reset();
    adopt(line, link);
    for (const CommandId id : std::exchange(m_replacements, {}))
        answer(id, Reply(Done{}));
}

void HomeLine::submit(CommandId id, const Command &command)
{
    if (link().obstacle() && std::holds_alternative<ReplaceEngine>(command))
        replaceEngine(id);
    else
        SwitchingLine::submit(id, command);
}

/// By signal, which every version understands. The kernel has told us which process it is.
void HomeLine::replaceEngine(CommandId id)
{
    m_replacements.append(id);
    endProcess(m_peer, link().kind == Kind::Silent ? Ending::Kill : Ending::Terminate);
    if (link().kind == Kind::Silent)
        return;
    // The end of its connection cancels this.
    m_alarm = m_options.clock->after(10s, [this] { endProcess(m_peer, Ending::Kill); });
}

void HomeLine::close()
{
    m_server.reset();
    SwitchingLine::close();
}

HomeHost::HomeHost(const EngineOptions &options, const Caller &caller, QObject *parent)
    : ThreadedHost([options, caller] { return std::make_unique<HomeLine>(options, caller, caller.name); }, parent)
{}

} // namespace patchbay
