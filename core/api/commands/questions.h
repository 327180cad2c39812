#pragma once

#include "core/api/commands/signincommands.h"
#include "core/base/result.h"

#include <variant>

namespace patchbay {

/// What the engine asks of whoever sent a command. A question arrives as that command's progress, and stays open until
/// an answer is accepted, its timeout runs out, or the command ends.

/// Listen on loopback for the sign-in's callback, and say on which port.
struct PortQuestion
{
    static constexpr auto wireName = "PortQuestion";
    QString host{};
    quint16 port = 0;   ///< The one that the engine would like, or 0.
    bool exact = false; ///< No other will do.
    void serialize(auto &wire) { wire("host", host, "port", port, "exact", exact); }
};

struct PortAnswer
{
    static constexpr auto wireName = "PortAnswer";
    quint16 port = 0;
    std::optional<Error> error{};
    void serialize(auto &wire) { wire("port", port, "error", error); }
};

/// Have the user open this link, and hand back the query that reaches the callback.
struct CallbackQuestion
{
    static constexpr auto wireName = "CallbackQuestion";
    QString link{};
    QString callback{};
    QList<SignInFix> fixes{}; ///< For a provider that shows an error instead of calling back.
    void serialize(auto &wire) { wire("link", link, "callback", callback, "fixes", fixes); }
};

/// Refused if it belongs to another sign-in.
struct CallbackAnswer
{
    static constexpr auto wireName = "CallbackAnswer";
    QByteArray query;
    void serialize(auto &wire) { wire("query", query); }
};

/// A server wants a form filled in, or a link opened: MCP's elicitation.
struct InputQuestion
{
    static constexpr auto wireName = "InputQuestion";
    QString message{};
    QByteArray schema{}; ///< JSON.
    QString link{};      ///< In place of a schema.
    QString server{};
    bool wantsModel = false; ///< It is a sampling request that no agent could take, and the message is its prompt.

    void serialize(auto &wire)
    {
        wire("message", message, "schema", schema, "link", link, "server", server, "wantsModel", wantsModel);
    }
};

struct InputAnswer
{
    static constexpr auto wireName = "InputAnswer";
    enum class Action { Accept, Decline, Cancel };
    Action action = Action::Cancel;
    QByteArray content = "{}"; ///< A JSON object. Fields that it lacks get their defaults.
    void serialize(auto &wire) { wire("action", action, "content", content); }
};

void serialize(auto &wire, InputAnswer::Action)
{
    using enum InputAnswer::Action;
    wire("Accept", Accept, "Decline", Decline, "Cancel", Cancel);
}

/// A server's request, for the agent whose call caused it.
struct AgentQuestion
{
    static constexpr auto wireName = "AgentQuestion";
    QString method{};
    QByteArray params = "{}";
    void serialize(auto &wire) { wire("method", method, "params", params); }
};

struct AgentAnswer
{
    static constexpr auto wireName = "AgentAnswer";
    QByteArray json{}; ///< The result, or the JSON-RPC error.
    bool isError = false;
    void serialize(auto &wire) { wire("json", json, "isError", isError); }
};

/// An untrusted server is about to get a call that may write, or an agent's access says to ask.
struct ApprovalQuestion
{
    static constexpr auto wireName = "ApprovalQuestion";
    QString server{};
    QString tool{};
    QString agent{};
    QString arguments{};
    bool isByRule = false; ///< Only a rule in the access of `agent` asks, so changing that ends the questions.

    void serialize(auto &wire)
    {
        wire("server", server, "tool", tool, "agent", agent, "arguments", arguments, "isByRule", isByRule);
    }
};

struct ApprovalAnswer
{
    static constexpr auto wireName = "ApprovalAnswer";
    bool approved = false;
    void serialize(auto &wire) { wire("approved", approved); }
};

using QuestionId = quint64;
using Topic = std::variant<PortQuestion, CallbackQuestion, InputQuestion, AgentQuestion, ApprovalQuestion>;
using Answer = std::variant<PortAnswer, CallbackAnswer, InputAnswer, AgentAnswer, ApprovalAnswer>;

struct Question
{
    static constexpr auto wireName = "Question";
    QuestionId id = 0;
    Duration timeout{};
    Topic topic{};
    void serialize(auto &wire) { wire("id", id, "patience", timeout, "topic", topic); }
};

/// It has run out, or somebody else has answered it.
struct QuestionClosed
{
    static constexpr auto wireName = "QuestionClosed";
    QuestionId id = 0;
    void serialize(auto &wire) { wire("id", id); }
};

struct AnswerQuestion
{
    using Reply = Done;
    static constexpr auto wireName = "AnswerQuestion";
    QuestionId id = 0;
    Answer answer{};
    void serialize(auto &wire) { wire("id", id, "answer", answer); }
};

} // namespace patchbay
