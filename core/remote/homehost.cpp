#include "core/remote/homehost.h"

#include "core/base/limits.h"
#include "core/base/workerpool.h"
#include "core/remote/posixsocket.h"

#include <QCoreApplication>
#include <QLocalSocket>

namespace patchbay {

using namespace std::chrono_literals;
using Kind = EngineLink::Kind;

HomeLine::HomeLine(EngineOptions options, Caller caller)
    : m_options(std::move(options))
    , m_caller(std::move(caller))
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
    m_stream = std::make_unique<StreamLine>(connection.release(), m_caller, *m_options.clock);
    connect(m_stream.get(), &StreamLine::greeted, this, &HomeLine::onGreeted);
    connect(m_stream.get(), &StreamLine::lost, this, &HomeLine::onLost);
}

void HomeLine::onGreeted(EngineLink engine)
{
    engine.process = m_peer;
    if (engine.kind == Kind::Attached)
        adopt(*m_stream, engine);
    else
        setLink(engine);
}

void HomeLine::onLost(StreamLine::Loss loss)
{
    m_line = nullptr;
    m_stream->disconnect(this);
    m_stream.release()->deleteLater();
    if (loss == StreamLine::Loss::Silent)
        setLink({Kind::Silent, m_link.program, m_link.version, m_peer});
    else if (m_link.kind != Kind::Searching)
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
        m_server = std::make_unique<ControlServer>(m_own->engine(), m_caller.name);
        if (const Status listening = m_server->listen(lock->socket); !listening)
            problem = listening.error().message;
    }
    adopt(*m_own, {lock && problem.isEmpty() ? Kind::Hosting : Kind::Private, m_caller.name, PATCHBAY_VERSION,
                   QCoreApplication::applicationPid(), problem});
}

void HomeLine::adopt(EngineLine &line, const EngineLink &link)
{
    m_line = &line;
    m_alarm.reset();
    connect(&line, &EngineLine::delivered, this, &EngineLine::delivered);
    connect(&line, &EngineLine::closed, this, &EngineLine::closed);
    setLink(link);
    for (const auto &[id, command] : std::exchange(m_held, {}))
        line.submit(id, command);
    for (const CommandId id : std::exchange(m_replacements, {}))
        answer(id, Reply(Done{}));
    if (m_closing)
        close();
}

void HomeLine::setLink(const EngineLink &link)
{
    m_link = link;
    emit delivered({.link = link});
    if (const std::optional<Error> obstacle = link.obstacle()) {
        for (const auto &[id, command] : std::exchange(m_held, {}))
            answer(id, *obstacle);
        if (m_closing)
            emit closed();
    }
}

void HomeLine::submit(CommandId id, const Command &command)
{
    const std::optional<Error> obstacle = m_link.obstacle();
    if (m_line)
        m_line->submit(id, command);
    else if (obstacle && std::holds_alternative<ReplaceEngine>(command))
        replaceEngine(id);
    else if (obstacle)
        answer(id, *obstacle);
    else if (std::ssize(m_held) == limits::pendingRequests)
        answer(id, Error{ErrorKind::OverLimit,
                         Message::tr("Too many commands are waiting for the engine. Try again in a moment.")});
    else
        m_held.emplace_back(id, command);
}

/// By signal, which every version understands. The kernel has told us which process it is.
void HomeLine::replaceEngine(CommandId id)
{
    m_replacements.append(id);
    endProcess(m_peer, m_link.kind == Kind::Silent ? Ending::Kill : Ending::Terminate);
    if (m_link.kind == Kind::Silent)
        return;
    // The end of its connection cancels this.
    m_alarm = m_options.clock->after(10s, [this] { endProcess(m_peer, Ending::Kill); });
}

void HomeLine::cancel(CommandId id)
{
    if (m_line)
        m_line->cancel(id);
    else if (std::erase_if(m_held, [id](const auto &held) { return held.first == id && !isEdit(held.second); }) > 0)
        answer(id, Error{ErrorKind::Cancelled, Message::tr("Cancelled.")});
}

void HomeLine::acknowledge(bool inStep)
{
    if (m_line)
        m_line->acknowledge(inStep);
}

void HomeLine::close()
{
    m_closing = true;
    m_server.reset();
    if (m_line)
        m_line->close();
    else if (m_held.empty()) // Otherwise a last click is still saved.
        emit closed();
}

void HomeLine::answer(CommandId id, const Result<Reply> &reply)
{
    emit delivered({.replies = {{id, reply}}});
}

HomeHost::HomeHost(const EngineOptions &options, const Caller &caller, QObject *parent)
    : ThreadedHost([options, caller] { return std::make_unique<HomeLine>(options, caller); }, parent)
{}

} // namespace patchbay
