#pragma once

#include "core/base/json.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "tests/support/cli.h"

#include <nlohmann/json.hpp>

namespace patchbay::test {

/// An MCP client on the stdio of a real `patchbay-cli serve`, with nothing between a test and the messages.
class Agent
{
public:
    struct Options
    {
        QStringList arguments{};
        Json capabilities = Json::object();
        bool isStateless = false;
        QString name = "tester";
        QString revision = "2025-11-25";
    };

    explicit Agent(const TestHome &box);
    Agent(const TestHome &box, Options options);

    void write(const QByteArray &line);
    /// Gives the request's id. Every agent counts from 1.
    int send(const std::string &method, Json params = Json::object());
    int startCall(const QString &tool, const Json &arguments = Json::object());
    void respond(const Json &request, const Json &result);

    /// These wait.
    Json responseTo(const Json &id);
    Json resultOf(const std::string &method, Json params = Json::object());
    /// The result's text, or "error CODE: message".
    QString textOfCall(int id);
    QString call(const QString &tool, const Json &arguments = Json::object())
    {
        return textOfCall(startCall(tool, arguments));
    }
    QStringList list(const std::string &what = "tools", const char *key = "name");
    Json awaitRequest(const std::string &method);

    /// The requests or notifications so far with this method.
    QList<Json> heard(const std::string &method);
    QByteArray transcript;
    Json introduction; ///< The result of `initialize`.
    Cli program;

private:
    QList<Json> messagesWith(const char *key, const Json &value);

    Options m_options;
    QList<Json> m_messages;
    int m_lastId = 0;
};

/// Arguments with which a fixture under --elicit sends this request instead of its form.
Json asking(const std::string &method, const Json &params);

} // namespace patchbay::test
