#include "tests/support/agent.h"

#include "core/mcp/protocol/revisions.h"
#include "tests/support/testing.h"

namespace patchbay::test {

Agent::Agent(const TestHome &box)
    : Agent(box, Options())
{}

Agent::Agent(const TestHome &box, Options options)
    : program(box, QStringList{"serve"} + options.arguments)
    , m_options(std::move(options))
{
    if (m_options.isStateless)
        return;
    introduction = resultOf("initialize", {{"protocolVersion", m_options.revision},
                                           {"capabilities", m_options.capabilities},
                                           {"clientInfo", {{"name", m_options.name}, {"version", "1.0"}}}});
    write(dumpJson({{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}}));
}

void Agent::write(const QByteArray &line)
{
    program.process.write(line + '\n');
    program.process.waitForBytesWritten(waitLimit);
}

int Agent::send(const std::string &method, Json params)
{
    if (m_options.isStateless) {
        params["_meta"][mcp::revisionKey] = mcp::statelessRevision;
        params["_meta"][mcp::capabilitiesKey] = m_options.capabilities;
        params["_meta"][mcp::clientKey] = {{"name", m_options.name}, {"version", "1.0"}};
    }
    write(dumpJson({{"jsonrpc", "2.0"}, {"id", ++m_lastId}, {"method", method}, {"params", std::move(params)}}));
    return m_lastId;
}

int Agent::startCall(const QString &tool, const Json &arguments)
{
    return send("tools/call", {{"name", tool}, {"arguments", arguments}, {"_meta", {{"progressToken", "token"}}}});
}

void Agent::respond(const Json &request, const Json &result)
{
    write(dumpJson({{"jsonrpc", "2.0"}, {"id", request["id"]}, {"result", result}}));
}

QList<Json> Agent::messagesWith(const char *key, const Json &value)
{
    while (program.process.canReadLine()) {
        const QByteArray line = program.process.readLine();
        const Result<RawJson> message = RawJson::scan(line);
        if (!message)
            qFatal("The endpoint wrote what is no JSON: %s", line.constData());
        transcript += line;
        m_messages.emplaceBack(message->toJson());
    }
    QList<Json> found = m_messages;
    found.removeIf([&](const Json &message) { return !message.contains(key) || message[key] != value; });
    return found;
}

QList<Json> Agent::heard(const std::string &method)
{
    return messagesWith("method", method);
}

Json Agent::responseTo(const Json &id)
{
    if (!QTest::qWaitFor([&] { return !messagesWith("id", id).isEmpty(); }, waitLimit))
        qFatal("The endpoint never answered: %s", qPrintable(transcript + program.outputSoFar().toUtf8()));
    return messagesWith("id", id).last();
}

Json Agent::awaitRequest(const std::string &method)
{
    if (!QTest::qWaitFor([&] { return !heard(method).isEmpty(); }, waitLimit))
        qFatal("The endpoint never sent %s: %s", method.c_str(), transcript.constData());
    const Json request = heard(method).first();
    m_messages.removeOne(request);
    return request;
}

Json Agent::resultOf(const std::string &method, Json params)
{
    const Json response = responseTo(send(method, std::move(params)));
    return response.value("result", response);
}

QString Agent::textOfCall(int id)
{
    Json response = responseTo(id);
    if (response.contains("error"))
        return QString("error %1: %2")
            .arg(response["error"]["code"].get<int>())
            .arg(textOf(response["error"]["message"]));
    return textOf(response["result"]["content"][0]["text"]);
}

QStringList Agent::list(const std::string &what, const char *key)
{
    const Json result = resultOf(what + "/list");
    QStringList names;
    for (const Json &item : member(result, what))
        names.append(textOf(member(item, key)));
    return names;
}

Json asking(const std::string &method, const Json &params)
{
    return {{"request", {{"method", method}, {"params", params}}}};
}

} // namespace patchbay::test
