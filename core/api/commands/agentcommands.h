#pragma once

#include "core/api/commands/callcommands.h"
#include "core/api/values/status.h"
#include "core/base/result.h"
#include "core/config/entry/serverentry.h"

/// The Host's commands for agents: what the MCP endpoint is built on, and what the window shows of it.
namespace patchbay {

/// An MCP notification from a server.
struct Notification
{
    static constexpr auto wireName = "Notification";
    QString server{};
    QString method{};
    QByteArray params = "{}";
    void serialize(auto &wire) { wire("server", server, "method", method, "params", params); }
};

/// Shows an agent as connected until it is cancelled. Its progress is each Notification that belongs to no call. A
/// later one for the same agent takes its place.
struct AttachAgent
{
    using Reply = Done;
    static constexpr auto wireName = "AttachAgent";
    AgentInfo agent{};
    QStringList servers{};          ///< None means all.
    NamedValues watchedResources{}; ///< Servers and URIs.
    QByteArray roots{};             ///< Its last answer to `roots/list`, if it gave one.

    void serialize(auto &wire)
    {
        wire("agent", agent, "servers", servers, "watchedResources", watchedResources, "roots", roots);
    }
};

/// A server may announce a part of the resource that was subscribed to.
inline bool isPartOfResource(const QString &uri, const QString &watched)
{
    return uri == watched || uri.startsWith(watched.endsWith(u'/') ? watched : watched + u'/');
}

/// Who makes a request, and what they can take.
struct ClientContext
{
    QString id{}; ///< Requests with one id are known to come from one agent.
    QString name{};
    bool isStateless = false;
    QByteArray capabilities = "{}";
    QString logLevel{};
    std::optional<NamedValues> mirroredArguments{}; ///< The `Mcp-Param-` headers, where they must be checked.

    void serialize(auto &wire)
    {
        wire("id", id, "name", name, "isStateless", isStateless, "capabilities", capabilities, "logLevel", logLevel,
             "mirroredArguments", mirroredArguments);
    }
};

/// An agent's request, within the server's filter and policy. Lists come whole. Its progress is a Notification or an
/// AgentQuestion. A server's own error is a result with a `refusal`.
struct ForwardRequest
{
    using Reply = CallResult;
    static constexpr auto wireName = "ForwardRequest";
    QString server{};
    QString method{};
    QString tool{}; ///< For `tools/call`, in place of the name in the parameters.
    QByteArray params = "{}";
    ClientContext client{};
    bool masksSecrets = false; ///< As in CallTool.

    void serialize(auto &wire)
    {
        wire("server", server, "method", method, "tool", tool, "params", params, "terms", client, "masksSecrets",
             masksSecrets);
    }
};

struct ToolDefinition
{
    QString name{};
    QByteArray json{};
    void serialize(auto &wire) { wire("name", name, "json", json); }
};

/// In the server's order. It starts nothing.
struct ReadExposedTools
{
    using Reply = QList<ToolDefinition>;
    static constexpr auto wireName = "ReadExposedTools";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

/// Until it is cancelled, its sender counts as a window, and gets the questions for the user as progress.
struct ReceiveQuestions
{
    using Reply = Done;
    static constexpr auto wireName = "AttendQuestions";
};

/// Approves these tools' definitions as they are in the list of that revision. No names means all.
struct AcceptTools
{
    using Reply = Done;
    static constexpr auto wireName = "AcceptTools";
    QString server;
    QStringList tools{};
    quint64 revision = 0;
    void serialize(auto &wire) { wire("server", server, "tools", tools, "revision", revision); }
};

/// The HTTP endpoint's bearer token, which is made on first use. Only when the user asks for it.
struct ReadEndpointToken
{
    using Reply = QString;
    static constexpr auto wireName = "ReadEndpointToken";
};

/// Answers once no other process has been attached to this one's engine for some seconds.
struct AwaitLastClient
{
    using Reply = Done;
    static constexpr auto wireName = "AwaitLastClient";
};

} // namespace patchbay
