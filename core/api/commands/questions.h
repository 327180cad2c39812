#pragma once

#include "core/api/commands/signincommands.h"
#include "core/base/result.h"

#include <variant>

namespace patchbay {

/// What the engine asks of whoever sent a command. A question arrives as that command's progress, and stays open until
/// an answer is accepted, its patience runs out, or the command ends.

/// Listen on loopback for the sign-in's callback, and say on which port.
struct PortQuestion
{
    QString host{};
    quint16 port = 0;   ///< The one that the engine would like, or 0.
    bool exact = false; ///< No other will do.
};

struct PortAnswer
{
    quint16 port = 0;
    std::optional<Error> error{};
};

/// Have the person open this link, and hand back the query that reaches the callback.
struct CallbackQuestion
{
    QString link{};
    QString callback{};
    QList<SignInFix> fixes{}; ///< For a provider that shows an error instead of calling back.
};

/// Refused if it belongs to another sign-in.
struct CallbackAnswer
{
    QByteArray query;
};

/// A server wants a form filled in, or a link opened: MCP's elicitation.
struct InputQuestion
{
    QString message{};
    QByteArray schema{}; ///< JSON.
    QString link{};      ///< In place of a schema.
    QString server{};
    bool wantsModel = false; ///< It is a sampling request that no agent could take, and the message is its prompt.
};

struct InputAnswer
{
    enum class Action { Accept, Decline, Cancel };
    Action action = Action::Cancel;
    QByteArray content = "{}"; ///< A JSON object. Fields that it lacks get their defaults.
};

/// A server's request, for the agent whose call caused it.
struct AgentQuestion
{
    QString method{};
    QByteArray params = "{}";
};

struct AgentAnswer
{
    QByteArray json{}; ///< The result, or the JSON-RPC error.
    bool isError = false;
};

/// An untrusted server is about to get a call that may write.
struct ApprovalQuestion
{
    QString server{};
    QString tool{};
    QString agent{};
    QString arguments{};
};

struct ApprovalAnswer
{
    bool approved = false;
};

using QuestionId = quint64;
using Topic = std::variant<PortQuestion, CallbackQuestion, InputQuestion, AgentQuestion, ApprovalQuestion>;
using Answer = std::variant<PortAnswer, CallbackAnswer, InputAnswer, AgentAnswer, ApprovalAnswer>;

struct Question
{
    QuestionId id = 0;
    Duration patience{};
    Topic topic{};
};

/// It has run out, or somebody else has answered it.
struct QuestionClosed
{
    QuestionId id = 0;
};

struct AnswerQuestion
{
    using Reply = Done;
    QuestionId id = 0;
    Answer answer{};
};

} // namespace patchbay
