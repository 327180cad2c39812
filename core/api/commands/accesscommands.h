#pragma once

#include "core/agents/accesschange.h"
#include "core/agents/tooloverride.h"
#include "core/api/commands/configcommands.h"

/// The Host's commands for what each agent may use and sees. They need an engine whose link has `enforcesAccess`.
namespace patchbay {

/// Gives the agent an access to everything first, if it has none.
struct ChangeAccess
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeAccess";
    QString agent;
    AccessChange change{};
    void serialize(auto &wire) { wire("agent", agent, "change", change); }
};

struct RemoveAccess
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "RemoveAccess";
    QString agent;
    void serialize(auto &wire) { wire("agent", agent); }
};

/// `tool` is the server's own name for it.
struct ChangeOverride
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeOverride";
    QString server;
    QString tool;
    OverrideChange change{};
    void serialize(auto &wire) { wire("server", server, "tool", tool, "change", change); }
};

/// An HTTP token that is bound to the agent's access. It is made on first use. Only when the user asks for it.
struct ReadAgentToken
{
    using Reply = QString;
    static constexpr auto wireName = "ReadAgentToken";
    QString agent;
    void serialize(auto &wire) { wire("agent", agent); }
};

/// Ends the sessions that use the token too. The reply says whether there was one.
struct RevokeToken
{
    using Reply = bool;
    static constexpr auto wireName = "RevokeToken";
    QString agent{}; ///< Empty for the token of plain `serve`.
    void serialize(auto &wire) { wire("agent", agent); }
};

/// A tool as an agent has it.
struct OfferedTool
{
    QString server{}; ///< These two are empty for one of Patchbay's own.
    QString name{};
    QString exposedName{};
    QString summary{};
    qsizetype tokens = 0;
    bool asks = false;

    bool operator==(const OfferedTool &) const = default;
    void serialize(auto &wire)
    {
        wire("server", server, "name", name, "exposedName", exposedName, "summary", summary, "tokens", tokens, "asks",
             asks);
    }
};

struct AgentTools
{
    QList<OfferedTool> callable{};
    QList<OfferedTool> searchTools{}; ///< In search mode, these are listed in place of the others.
    ListLimits limits{};

    bool isSearching() const { return !searchTools.isEmpty(); }
    const QList<OfferedTool> &listed() const { return isSearching() ? searchTools : callable; }
    void serialize(auto &wire) { wire("callable", callable, "searchTools", searchTools, "limits", limits); }
};

/// What the agent would get now. It starts nothing.
struct ReadAgentTools
{
    using Reply = AgentTools;
    static constexpr auto wireName = "ReadAgentTools";
    QString agent{}; ///< Empty for plain `serve`.
    void serialize(auto &wire) { wire("agent", agent); }
};

struct ToolHit
{
    OfferedTool tool{};
    bool matchesAllWords = false;
    void serialize(auto &wire) { wire("tool", tool, "matchesAllWords", matchesAllWords); }
};

/// Ranks the tools that an agent may call, the best first. It starts nothing.
struct SearchTools
{
    using Reply = QList<ToolHit>;
    static constexpr auto wireName = "SearchTools";
    QString query;
    qsizetype limit = 10;
    bool keepsSubstrings = false; ///< Tools whose name or summary holds each word follow, even past the limit.
    QString agent{};              ///< Empty for plain `serve`.
    bool includesHidden = false;  ///< Every known tool instead, whatever a switch, filter or access says.
    QString server{};             ///< Empty for all.

    void serialize(auto &wire)
    {
        wire("query", query, "limit", limit, "keepsSubstrings", keepsSubstrings, "agent", agent, "includesHidden",
             includesHidden, "server", server);
    }
};

} // namespace patchbay
