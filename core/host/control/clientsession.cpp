#include "core/host/control/clientsession.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/workerpool.h"
#include "core/host/control/wire.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/platform/programsearch.h"

#include <QCoreApplication>

namespace patchbay {

namespace {

using rpc::invalidRequest;
constexpr int commandFailed = -32000;

} // namespace

ClientSession::ClientSession(QIODevice &device, QString program, ConnectionOpener openConnection)
    : m_openConnection(std::move(openConnection))
    , m_program(std::move(program))
    , m_channel(makeTask<ControlChannel>(device))
    , m_helloDeadline(systemClock().after(std::chrono::seconds(30), [this] { emit ended(); }))
{
    connect(m_channel.get(), &ControlChannel::received, this, &ClientSession::onMessage);
    connect(m_channel.get(), &ControlChannel::framed, this, [this](CommandId id, const SessionFrame &frame) {
        if (m_connection)
            m_connection->relay(id, frame);
    });
    connect(m_channel.get(), &ControlChannel::ended, this, &ClientSession::ended);
}

void ClientSession::stop()
{
    qCInfo(lcControl) << "A client has left, with" << m_unanswered.size() << "commands open.";
    m_helloDeadline.reset();
    m_channel.reset();
    m_connection.reset();
}

/// A client that asks and does not read would otherwise fill our memory.
bool ClientSession::isReading()
{
    if (m_channel->backlog() <= 2 * limits::controlMessageBytes)
        return true;
    qCWarning(lcControl) << "Dropped a client that does not read.";
    post([this] { emit ended(); });
    return false;
}

void ClientSession::onMessage(const Json &message)
{
    if (!isReading())
        return;
    const std::string method = textOf(member(message, "method")).toStdString();
    const Json &id = member(message, "id");
    const Json &params = member(message, "params");
    if (method == "hello")
        onHello(id, params);
    else if (method == "ping")
        m_channel->send(rpc::response(id, Json::object()));
    else if (!m_connection)
        refuse(id, invalidRequest,
               {ErrorKind::Protocol, Message::tr("Start with “hello”, for protocol %1.").arg(wire::protocolVersion)});
    else if (method == "acknowledge")
        m_connection->acknowledge(member(params, "inStep") != false);
    else if (method == "cancel" && member(params, "id").is_number_unsigned())
        m_connection->cancel(params["id"].get<CommandId>());
    else
        submit(id, method, params);
}

/// This exchange never changes, so that any two versions can at least name each other.
void ClientSession::onHello(const Json &id, const Json &params)
{
    Json hello{{"protocol", wire::protocolVersion},
               {"version", PATCHBAY_VERSION},
               {"program", m_program},
               {"process", QCoreApplication::applicationPid()},
               {"hostsSessions", true},
               {"enforcesAccess", true}};
    if (!m_openConnection)
        hello["full"] = true;
    if (!checkNotMoved())
        hello["hasMoved"] = true;
    m_channel->send(rpc::response(id, hello));
    if (m_connection || !m_openConnection || member(params, "protocol") != wire::protocolVersion)
        return;
    qCInfo(lcControl) << "A client has attached:" << textOf(member(params, "caller")).left(200);
    m_helloDeadline.reset();
    Caller caller{textOf(member(params, "caller")).left(200), member(params, "relaysSessions") == true,
                  textOf(member(params, "soleServer"))};
    for (const auto &[name, value] : member(params, "variables").items())
        caller.variables.insert(QString::fromStdString(name), textOf(value));
    m_connection = m_openConnection(caller);
    connect(m_connection.get(), &EngineConnection::framed, this, [this](CommandId command, const SessionFrame &frame) {
        if (isReading())
            m_channel->send(command, frame);
    });
    connect(m_connection.get(), &EngineConnection::delivered, this, &ClientSession::deliver);
}

void ClientSession::submit(const Json &id, const std::string &method, const Json &params)
{
    const std::optional<Command> command = wire::readCommand(method, params);
    if (!command) {
        const Message cause = Message::tr("The running engine, version %1, does not know “%2”. Restart it.");
        refuse(
            id, rpc::methodNotFound,
            {ErrorKind::Protocol, cause.arg(QString(PATCHBAY_VERSION)).arg(QString::fromStdString(method).left(80))});
    } else if (!id.is_number_unsigned() || m_unanswered.contains(id.get<CommandId>())) {
        refuse(id, invalidRequest,
               {ErrorKind::Protocol, Message::tr("A command needs a whole number of its own as its id.")});
    } else if (m_unanswered.size() >= limits::pendingRequests) {
        refuse(id, commandFailed,
               {ErrorKind::OverLimit,
                Message::tr("The engine already has the limit of %1 unanswered commands from this program.")
                    .arg(limits::pendingRequests)});
    } else {
        qCDebug(lcControl) << "Command" << id.get<CommandId>() << method.c_str();
        m_unanswered.insert(id.get<CommandId>());
        m_connection->submit(id.get<CommandId>(), *command);
    }
}

void ClientSession::sendUpdate(HostUpdate update)
{
    if (update.isSnapshot)
        m_sentRevisions.clear();
    if (update.config)
        m_sentRevisions.removeIf([&](const QHash<QString, quint64>::iterator &sent) {
            return !update.config->serverNames.contains(sent.key());
        });
    for (ServerStatus &server : update.servers) {
        if (std::exchange(m_sentRevisions[server.name], server.tools.revision) == server.tools.revision)
            server.tools.tools = {};
    }
    m_channel->send(rpc::notification("update", wire::toJson(update)));
}

void ClientSession::deliver(const EventBatch &batch)
{
    if (batch.link)
        m_channel->send(rpc::notification("link", wire::toJson(*batch.link)));
    if (batch.update)
        sendUpdate(*batch.update);

    for (const auto &[id, progress] : batch.progress)
        m_channel->send(rpc::notification("progress", {{"id", id}, {"progress", wire::toJson(progress)}}));
    for (const auto &[id, reply] : batch.replies) {
        m_unanswered.remove(id);
        const qsizetype size = reply && reply->holds<CallResult>() ? reply->get<CallResult>().json.size() : 0;
        if (reply)
            computeBySize(
                size, this, [id = id, reply = *reply] { return dumpJson(rpc::response(id, wire::toJson(reply))); },
                [this](const QByteArray &response) { m_channel->sendText(response); });
        else
            refuse(id, commandFailed, reply.error());
    }
}

void ClientSession::refuse(const Json &id, int code, const Error &error)
{
    if (code != commandFailed)
        qCWarning(lcControl) << "Refused a message:" << error;
    if (!id.is_null())
        m_channel->send(
            rpc::refusal(id, {{"code", code}, {"message", error.message.toEnglish()}, {"data", wire::toJson(error)}}));
}

} // namespace patchbay
