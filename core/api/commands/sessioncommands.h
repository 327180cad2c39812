#pragma once

#include "core/api/values/status.h"
#include "core/base/bytes/sharedbytes.h"

/// An agent's MCP session runs in the engine. The program that the agent talks to only relays frames.
namespace patchbay {

/// One step of a session. Frames bypass the updates and their acknowledgements.
struct SessionFrame
{
    /// Each value is the letter that the control protocol has for it.
    enum class Kind : char {
        /// Either way: a whole JSON-RPC message. From the agent, `request` numbers it if it is a request. From the
        /// engine, `request` is the one that it belongs to, or 0.
        Message = 'm',

        // To the engine.
        Resumed = 'u', ///< A request that an earlier session had already acknowledged.
        Headers = 'h', ///< The `Mcp-Param-` headers of the request that follows, as a list of pairs.
        Cancel = 'c',
        Present = 'p', ///< These two are for HTTP, where an agent never says that it has gone.
        Absent = 'a',

        // From the engine.
        Opened = 'o', ///< Comes first. Nothing may be sent before it.
        Result = 'r',
        Error = 'e',
        Malformed = 'x', ///< An error that HTTP has the status 400 for.
        Memo = 'k',      ///< A key and a value for OpenSession::memos. An empty value removes the key.
    };

    Kind kind = Kind::Message;
    quint64 request = 0;
    SharedBytes bytes{}; ///< JSON on one line, or nothing.
};

/// Runs one agent's session until it is cancelled. Only for an engine whose link has `hostsSessions`.
struct OpenSession
{
    using Reply = Done;
    static constexpr auto wireName = "OpenSession";
    TransportKind transport = TransportKind::Stdio;
    bool isShared = false;     ///< Its requests come from any stateless agents on HTTP that give one name.
    QStringList servers{};     ///< None means all.
    bool usesOwnNames = false; ///< There is one server, and its names are left as they are.
    QString folder{};          ///< The agent's project, if it has one on the engine's machine.
    Duration waited{};         ///< How long ago the agent started the endpoint.
    NamedValues memos{};       ///< What the session had said, if it takes over from one in an engine that has gone.
    QString agent{};           ///< Whose access applies. Only for an engine whose link has `enforcesAccess`.
    bool searches = false;     ///< Search mode, whatever an access says.

    void serialize(auto &wire)
    {
        wire("transport", transport, "isShared", isShared, "servers", servers, "usesOwnNames", usesOwnNames, "folder",
             folder, "waited", waited, "memos", memos, "agent", agent, "searches", searches);
    }
};

} // namespace patchbay
