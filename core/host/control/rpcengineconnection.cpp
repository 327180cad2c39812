#include "core/host/control/rpcengineconnection.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {

namespace {

constexpr Duration pingInterval = std::chrono::seconds(10);

} // namespace

RpcEngineConnection::RpcEngineConnection(QIODevice &device, const Caller &caller, Clock &clock)
    : m_clock(clock)
    , m_channel(makeTask<ControlChannel>(device))
    , m_watchdog(clock.after(pingInterval, [this] { lose(Loss::Silent); }))
{
    connect(m_channel.get(), &ControlChannel::received, this, &RpcEngineConnection::onMessage);
    Task::connect(&device, &QIODevice::readyRead, m_channel.get(), [this] { onTraffic(); });
    connect(m_channel.get(), &ControlChannel::ended, this, [this] { lose(Loss::Closed); });
    connect(m_channel.get(), &ControlChannel::framed, this, &EngineConnection::framed);

    Json hello{{"protocol", wire::protocolVersion},
               {"version", PATCHBAY_VERSION},
               {"caller", caller.name},
               {"relaysSessions", caller.relaysSessions},
               {"soleServer", caller.soleServer}};
    for (const auto &[name, value] : caller.variables.asKeyValueRange())
        hello["variables"][name.toStdString()] = value;
    m_channel->send(rpc::request("hello", "hello", hello));
}

void RpcEngineConnection::submit(CommandId id, const Command &command)
{
    m_pending.emplace(id, Pending{wire::replyReaderFor(command), isEdit(command)});
    m_channel->send(rpc::request(id, wire::methodOf(command), wire::paramsOf(command)));
    if (!m_watchdog)
        watch();
}

void RpcEngineConnection::cancel(CommandId id)
{
    if (m_pending.contains(id))
        m_channel->send(rpc::notification("cancel", {{"id", id}}));
}

void RpcEngineConnection::relay(CommandId id, const SessionFrame &frame)
{
    if (m_channel->backlog() > 2 * limits::controlMessageBytes)
        m_watchdog = m_clock.after(Duration::zero(), [this] { lose(Loss::Silent); });
    else if (m_pending.contains(id))
        m_channel->send(id, frame);
}

void RpcEngineConnection::acknowledge(bool inStep)
{
    m_channel->send(rpc::notification("acknowledge", {{"inStep", inStep}}));
}

/// The answer to a last ping shows that the engine has read all that came before.
void RpcEngineConnection::close()
{
    m_isInitialized = false;
    m_watchdog = m_clock.after(std::chrono::seconds(2), [this] { emit closed(); });
    m_channel->disconnect(this);
    connect(m_channel.get(), &ControlChannel::ended, this, &EngineConnection::closed);
    connect(m_channel.get(), &ControlChannel::received, this, [this](const Json &message) {
        if (member(message, "id") == "goodbye")
            emit closed();
    });
    m_channel->send(rpc::request("goodbye", "ping", nullptr));
}

/// Any byte is a sign of life, since one large message may take minutes on a slow link.
void RpcEngineConnection::onTraffic()
{
    if (m_isInitialized)
        watch();
}

/// A command may take minutes, so while one is open a quiet engine is pinged. The window always has one open.
void RpcEngineConnection::watch()
{
    m_watchdog.reset();
    if (m_pending.empty())
        return;
    m_watchdog = m_clock.after(pingInterval, [this] {
        m_channel->send(rpc::request("ping", "ping", nullptr));
        m_watchdog = m_clock.after(pingInterval, [this] { lose(Loss::Silent); });
    });
}

void RpcEngineConnection::onMessage(const Json &message)
{
    const Json &params = member(message, "params");
    if (member(message, "method") == "update") {
        onUpdate(wire::readUpdate(params));
    } else if (member(message, "method") == "link") {
        emit delivered({.link = wire::readLink(params)});
    } else if (member(message, "method") == "progress") {
        const std::optional<Progress> progress = wire::readProgress(member(params, "progress"));
        if (progress && member(params, "id").is_number_unsigned())
            emit delivered({.progress = {{params["id"].get<CommandId>(), *progress}}});
        else
            qCInfo(lcControl) << "Ignored progress of an unknown kind.";
    } else if (member(message, "id").is_number_unsigned()) {
        onResponse(message);
    }
    const bool isHello = member(message, "id") == "hello" && !std::exchange(m_isInitialized, true);
    onTraffic();
    if (isHello)
        onHelloResult(member(message, "result"));
}

void RpcEngineConnection::onHelloResult(const Json &result)
{
    const bool isCompatible = member(result, "protocol") == wire::protocolVersion;
    const Json &process = member(result, "process");
    using enum EngineLink::Kind;
    emit initialized({!isCompatible                    ? Incompatible
                      : member(result, "full") == true ? Full
                                                       : Attached,
                      textOf(member(result, "program")).left(80),
                      textOf(member(result, "version")).left(40),
                      process.is_number_integer() ? process.get<qint64>() : 0,
                      {},
                      {},
                      member(result, "hostsSessions") == true,
                      member(result, "enforcesAccess") == true,
                      member(result, "hasMoved") == true});
}

void RpcEngineConnection::onUpdate(HostUpdate update)
{
    if (update.config)
        m_tools.removeIf([&](const QHash<QString, ToolList>::iterator &known) {
            return !update.config->serverNames.contains(known.key());
        });
    for (ServerStatus &server : update.servers) {
        ToolList &known = m_tools[server.name];
        if (known.revision == server.tools.revision)
            server.tools = known;
        else
            known = server.tools;
    }
    emit delivered({.update = update});
}

void RpcEngineConnection::onResponse(const Json &message)
{
    const auto command = m_pending.extract(message["id"].get<CommandId>());
    if (command.empty()) {
        qCWarning(lcControl) << "Ignored a response to no command.";
        return;
    }
    const Result<Reply> reply = message.contains("result") ? Result<Reply>(command.mapped().read(message["result"]))
                                                           : wire::readError(member(member(message, "error"), "data"));
    emit delivered({.replies = {{command.key(), reply}}});
}

void RpcEngineConnection::lose(Loss loss)
{
    m_isInitialized = false;
    m_watchdog.reset();
    m_channel->disconnect(this);
    const Message cause =
        loss == Loss::Closed
            ? Message::tr("The connection to the engine ended before it answered, so the outcome is unknown.")
            : Message::tr("The engine has stopped answering, so the outcome is unknown.");
    EventBatch batch;
    const Message unconfirmed = Message::tr(
        "The connection ended before the change was confirmed. It may or may not be saved: check after reconnecting.");
    for (const auto &[id, pending] : std::exchange(m_pending, {}))
        batch.replies.append({id, Error{ErrorKind::OutcomeUnknown, pending.isEdit ? unconfirmed : cause}});
    emit delivered(batch);
    emit lost(loss);
}

} // namespace patchbay
