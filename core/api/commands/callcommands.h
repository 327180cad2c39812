#pragma once

#include <QByteArray>
#include <QString>

/// The Host's commands for calls.
namespace patchbay {

struct CallResult
{
    QByteArray json; ///< The MCP result, as the server gave it.
    bool isError = false;
    QByteArray refusal{};    ///< For an agent: the server's JSON-RPC error, in place of a result.
    bool wantsInput = false; ///< For an agent: the result is `input_required`.

    void serialize(auto &wire) { wire("json", json, "isError", isError, "refusal", refusal, "wantsInput", wantsInput); }
};

struct CallProgress
{
    static constexpr auto wireName = "CallProgress";
    double done = 0;
    double total = 0; ///< 0 if it is unknown.
    QString text{};
    void serialize(auto &wire) { wire("done", done, "total", total, "text", text); }
};

/// Calls an exposed tool, or a utility tool, by its own name. Waits for a server that is still starting.
struct CallTool
{
    using Reply = CallResult;
    static constexpr auto wireName = "CallTool";
    QString server;
    QString tool;
    QByteArray arguments = "{}"; ///< A JSON object.
    bool takesQuestions =
        false;                 ///< The caller answers an InputQuestion or an ApprovalQuestion. Otherwise a window does.
    bool masksSecrets = false; ///< The result is for a view, so the server's known secrets are masked in it.

    void serialize(auto &wire)
    {
        wire("server", server, "tool", tool, "arguments", arguments, "takesQuestions", takesQuestions, "masksSecrets",
             masksSecrets);
    }
};

} // namespace patchbay
