#include "tests/support/fakeserver.h"

#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay::test {

class FakeServer::FakeTransport final : public Transport
{
public:
    explicit FakeTransport(FakeServer &server)
        : m_server(server)
    {}

    TransportKind kind() const override { return TransportKind::Stdio; }
    void open() override
    {
        ++m_server.starts;
        QMetaObject::invokeMethod(
            this, [this] { m_server.failsToStart ? m_server.crash() : emit opened(); }, Qt::QueuedConnection);
    }
    void close() override
    {
        if (m_server.m_transport == this)
            m_server.m_transport.clear();
        emit closed();
    }
    void send(const Envelope &envelope) override
    {
        m_server.take(*parseJson(envelope.body));
        if (envelope.request == 0)
            emit acknowledged();
    }

private:
    FakeServer &m_server;
};

std::unique_ptr<Transport> FakeServer::makeTransport()
{
    auto transport = std::make_unique<FakeTransport>(*this);
    m_transport = transport.get();
    m_held.clear();
    return transport;
}

void FakeServer::release()
{
    m_isHeld = false;
    for (const Json &response : std::exchange(m_held, {}))
        send(response);
}

void FakeServer::crash()
{
    emit m_transport->broke({{ErrorKind::Exited, Message::verbatim("The fake server crashed.")}});
}

void FakeServer::notify(const std::string &method, const Json &params)
{
    send(rpc::notification(method, params));
}

QList<Json> FakeServer::received(const std::string &method) const
{
    QList<Json> messages = m_received;
    messages.removeIf([&](const Json &message) { return member(message, "method") != method; });
    return messages;
}

bool FakeServer::isRunning() const
{
    return !m_transport.isNull();
}

void FakeServer::take(const Json &message)
{
    m_received.emplaceBack(message);
    const QString method = textOf(member(message, "method"));
    if (!message.contains("id") || ignoredMethods.contains(method))
        return;
    const Json response = unknownMethods.contains(method)
                              ? rpc::refusal(message["id"], rpc::error(rpc::methodNotFound, method))
                              : rpc::response(message["id"], resultOf(message));
    if (m_isHeld)
        m_held.emplaceBack(response);
    else
        send(response);
}

void FakeServer::send(const Json &message)
{
    Transport *transport = m_transport;
    if (transport)
        QMetaObject::invokeMethod(
            transport, [transport, bytes = dumpJson(message)] { emit transport->received(bytes); },
            Qt::QueuedConnection);
}

Json FakeServer::resultOf(const Json &request) const
{
    const Json &method = request["method"];
    Json result = Json::object();
    if (method == "initialize") {
        result = {{"protocolVersion", "2025-11-25"}, {"serverInfo", {{"name", "fake"}, {"version", "1"}}}};
        result["capabilities"]["tools"] = Json::object();
        if (!prompts.isEmpty())
            result["capabilities"]["prompts"] = Json::object();
    } else if (method == "tools/list") {
        for (const QString &name : tools)
            result["tools"].push_back({{"name", name}, {"inputSchema", {{"type", "object"}}}});
    } else if (method == "prompts/list") {
        for (const QString &name : prompts)
            result["prompts"].push_back(Json::object({{"name", name}}));
    } else if (method == "tools/call") {
        result["content"].push_back(
            {{"type", "text"}, {"text", dumpJson(member(request["params"], "arguments")).toStdString()}});
    }
    return result;
}

} // namespace patchbay::test
