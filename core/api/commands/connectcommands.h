#pragma once

#include "core/api/commands/configcommands.h"

/// The Host's commands that put Patchbay into the configs of the known agents on the engine's machine.
namespace patchbay {

/// A known agent, and how its config stands to this home.
struct AgentConnection
{
    enum class State {
        NotConnected,
        Pasted,       ///< The user wrote the entry, so it is not known whether the agent has ever used it.
        NeedsRestart, ///< The agent has not come since it was connected.
        Connected,
        Broken, ///< The entry cannot work. Connecting again repairs it.
    };

    QString agent{};
    QString configFile{}; ///< It need not exist.
    bool isInstalled = false;
    State state = State::NotConnected;
    Message problem{};           ///< Why it is broken, or else why its config cannot be read or used.
    qsizetype ownServers = 0;    ///< The other servers in that config.
    qsizetype sharedServers = 0; ///< Those of them that could move, and that this home has too.
    bool hasStalePath = false;   ///< It is broken because patchbay-cli is no longer where its entry says.

    bool hasEntry() const { return state != State::NotConnected; }

    bool operator==(const AgentConnection &) const = default;
    void serialize(auto &wire)
    {
        wire("agent", agent, "configFile", configFile, "isInstalled", isInstalled, "state", state, "problem", problem,
             "ownServers", ownServers, "sharedServers", sharedServers, "hasStalePath", hasStalePath);
    }
};

void serialize(auto &wire, AgentConnection::State)
{
    using enum AgentConnection::State;
    wire("NotConnected", NotConnected, "Pasted", Pasted, "NeedsRestart", NeedsRestart, "Connected", Connected, "Broken",
         Broken);
}

struct AgentSurvey
{
    QList<AgentConnection> agents{}; ///< Every known agent, in the table's order.
    bool hasHermes = false;
    QStringList staleSandboxes{}; ///< The servers whose sandbox names a patchbay-cli that is no longer there.

    bool operator==(const AgentSurvey &) const = default;
    void serialize(auto &wire) { wire("agents", agents, "hasHermes", hasHermes, "staleSandboxes", staleSandboxes); }
};

/// Only reads.
struct FindAgents
{
    using Reply = AgentSurvey;
    static constexpr auto wireName = "FindAgents";
};

/// What connecting or disconnecting does with one of the agent's own servers.
struct ServerMove
{
    QString name{};
    bool moves = false;
    Message outcome{};
    QList<Message> notes{};
    void serialize(auto &wire) { wire("name", name, "moves", moves, "outcome", outcome, "notes", notes); }
};

struct ConnectionPreview
{
    QString configFile{};
    QStringList diff{}; ///< Masked, as diffLines() marks it.
    QList<ServerMove> servers{};
    QList<Message> notes{};
    bool changesAnything = false;

    void serialize(auto &wire)
    {
        wire("configFile", configFile, "diff", diff, "servers", servers, "notes", notes, "changesAnything",
             changesAnything);
    }
};

/// Adds `serve --agent` to the agent's config, and gives the agent an access if it has none. All of it is done, or
/// nothing. It is not in the history: DisconnectAgent takes it back.
struct ConnectAgent
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ConnectAgent";
    QString agent;
    bool adopt = false; ///< Its own servers move into this home, and a new access has only those.
    void serialize(auto &wire) { wire("agent", agent, "adopt", adopt); }
};

struct PreviewConnect
{
    using Reply = ConnectionPreview;
    static constexpr auto wireName = "PreviewConnect";
    QString agent;
    bool adopt = false;
    void serialize(auto &wire) { wire("agent", agent, "adopt", adopt); }
};

struct DisconnectAgent
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "DisconnectAgent";
    QString agent;
    void serialize(auto &wire) { wire("agent", agent); }
};

struct PreviewDisconnect
{
    using Reply = ConnectionPreview;
    static constexpr auto wireName = "PreviewDisconnect";
    QString agent;
    void serialize(auto &wire) { wire("agent", agent); }
};

} // namespace patchbay
