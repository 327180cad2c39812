#pragma once

#include "core/agents/agentscope.h"
#include "core/api/values/tool.h"
#include "core/config/entry/serverentry.h"
#include "core/config/settings.h"
#include "core/platform/operatingsystem.h"

#include <QDateTime>

/// What a Host says of itself. Nothing in these values is secret, and none points into the engine.
namespace patchbay {

/// The state of Patchbay's own connection. It says nothing of the connections that Hermes makes.
enum class ServerState { Off, Invalid, Waiting, Starting, Connected, Standby, NeedsSignIn, Failed };

void serialize(auto &wire, ServerState)
{
    using enum ServerState;
    wire("Off", Off, "Invalid", Invalid, "Waiting", Waiting, "Starting", Starting, "Connected", Connected, "Standby",
         Standby, "NeedsSignIn", NeedsSignIn, "Failed", Failed);
}

/// "needs-sign-in" and so on, as in the CLI's JSON.
QString stateName(ServerState state);
/// Whether the state will stay as it is until something happens.
bool isSettled(ServerState state);

/// What a server said of itself when it connected.
struct ServerIdentity
{
    QString name{};
    QString version{};
    QString revision{};
    QString instructions{};
    QStringList capabilities{};
    QString description{}; ///< One line: its description, or else its title.

    bool operator==(const ServerIdentity &) const = default;
    void serialize(auto &wire)
    {
        wire("name", name, "version", version, "revision", revision, "instructions", instructions, "capabilities",
             capabilities, "description", description);
    }
};

struct SignInStatus
{
    bool possible = false; ///< The entry has a URL, and no key of its own in the way.
    bool declared = false; ///< It says `auth: oauth`.
    bool signedIn = false; ///< A token is saved. Only the server's state says whether it is accepted.
    QString issuer{};
    QStringList scopes{};
    std::optional<QDateTime> expiry{};
    bool renews = false;
    QStringList missingScopes{};
    Message problem{};
    bool unattended = false; ///< The engine gets tokens by itself, with the entry's client credentials.

    bool operator==(const SignInStatus &) const = default;
    void serialize(auto &wire)
    {
        wire("possible", possible, "declared", declared, "signedIn", signedIn, "issuer", issuer, "scopes", scopes,
             "expiry", expiry, "renews", renews, "missingScopes", missingScopes, "problem", problem, "unattended",
             unattended);
    }
};

/// A copy of a local server that runs for one project.
struct InstanceStatus
{
    QString folder{};
    ServerState state = ServerState::Waiting;
    std::optional<Error> error{};
    QStringList agents{}; ///< Their names.

    bool operator==(const InstanceStatus &) const = default;

    void serialize(auto &wire) { wire("folder", folder, "state", state, "error", error, "agents", agents); }
};

enum class Remedy { None, Retry, Edit, SignIn, SetVariables, AllowHost };

struct ServerStatus
{
    QString name{};
    int line = 0;
    bool enabled = true;
    TransportKind transport = TransportKind::Stdio; ///< After a fallback, the one in use.
    QString target{};
    QString workingDirectory{};
    ToolFilter filter{};
    QList<Problem> problems{};
    QStringList unsetVariables{};

    ServerState state = ServerState::Waiting;
    std::optional<Error> error{};
    std::optional<QDateTime> retryTime{};
    QString startupOutput{}; ///< While it is starting, the last line that it wrote.
    ServerIdentity identity{};
    std::optional<Duration> latency{};
    QList<Message> degradations{}; ///< The parts of a connected server that do not work.

    ToolList tools{};                     ///< The last known; they outlast a failure and the switch.
    std::optional<QDateTime> toolsSeen{}; ///< When they were last known to be right, unless it is connected.
    std::optional<qsizetype> resources{};
    std::optional<qsizetype> prompts{};

    SignInStatus signIn{};
    PlatformAccess platforms{};
    QList<InstanceStatus> instances{};
    QList<Message> badges{}; ///< For the settings that differ from their defaults, most important first.
    std::optional<SandboxPolicy> sandbox{};
    QStringList refusedHosts{}; ///< By its sandbox, each as the rule that would allow it.

    /// Also a connected server can: some list their tools for anybody, and guard only the calls.
    bool wantsSignIn() const;
    Remedy remedy() const;
    /// A refused host alone is no failure: the server may do well without it.
    bool needsAttention() const { return error || wantsSignIn(); }

    bool operator==(const ServerStatus &) const = default;
    void serialize(auto &wire)
    {
        wire("name", name, "line", line, "enabled", enabled, "transport", transport, "target", target,
             "workingDirectory", workingDirectory, "filter", filter, "problems", problems, "unsetVariables",
             unsetVariables, "state", state, "error", error, "retryTime", retryTime, "startupOutput", startupOutput,
             "identity", identity, "latency", latency, "degradations", degradations, "tools", tools, "toolsSeen",
             toolsSeen, "resources", resources, "prompts", prompts, "signIn", signIn, "platforms", platforms,
             "instances", instances, "badges", badges, "sandbox", sandbox, "refusedHosts", refusedHosts);
    }
};

struct ConfigStatus
{
    QString file{};
    QString shortFile{}; ///< With `~` for the user's home folder.
    QString profile{};
    bool loaded = false; ///< The first attempt to read it is over.
    bool exists = false;
    std::optional<Error> error{}; ///< The file is broken; the servers are those of its last good state.
    QList<Problem> problems{};
    QStringList serverNames{}; ///< In the file's order.
    Message undoable{};        ///< Names the edit that Undo would take back.

    bool stopsLocalServers = false;
    QStringList profiles{};   ///< All that this home's root has, `default` first.
    quint64 revision = 0;     ///< Differs whenever this engine has read other contents in the files.
    QString secretsCommand{}; ///< Masked. Empty if the config has none.
    QString secretsCommandDigest{};
    bool runsSecretsCommand = false;
    Settings settings{};   ///< Clients read Host::settings() instead.
    AgentsConfig agents{}; ///< With secrets masked.
    /// Of the HTTP tokens that are valid, by agent. That of plain `serve` has no name. The first release gives none.
    std::optional<NamedValues> tokenDigests{};
    Message redoable{}; ///< Names the edit that Redo would make again.
    /// Those of toplevelkeys.h that the file has, masked. The first release gives none.
    std::optional<NamedValues> topLevelValues{};
    OperatingSystem system = OperatingSystem::Linux; ///< The engine's.

    bool hasSandbox() const { return system == OperatingSystem::Linux; }

    bool operator==(const ConfigStatus &) const = default;
    void serialize(auto &wire)
    {
        wire("file", file, "shortFile", shortFile, "profile", profile, "loaded", loaded, "exists", exists, "error",
             error, "problems", problems, "serverNames", serverNames, "undoable", undoable, "stopsLocalServers",
             stopsLocalServers, "profiles", profiles, "revision", revision, "secretsCommand", secretsCommand,
             "secretsCommandDigest", secretsCommandDigest, "runsSecretsCommand", runsSecretsCommand, "settings",
             settings, "agents", agents, "tokenDigests", tokenDigests, "redoable", redoable, "topLevelValues",
             topLevelValues, "system", system);
    }
};

/// What an agent gives patchbay-cli to be served from this home. `agent` is empty for plain `serve`.
QStringList serveArguments(const ConfigStatus &config, const QString &agent);

struct AgentInfo
{
    QString id{}; ///< Unique to one connection.
    QString name{};
    QString version{};
    QString revision{};
    TransportKind transport = TransportKind::Stdio;
    QDateTime since{};
    std::optional<qsizetype> tools{}; ///< How many its last list had.
    QString access{};                 ///< The named agent that it runs as, if any. Its `name` is only its own claim.
    QString project{};                ///< Its folder, if it has one.

    bool operator==(const AgentInfo &) const = default;
    void serialize(auto &wire)
    {
        wire("id", id, "name", name, "version", version, "revision", revision, "transport", transport, "since", since,
             "tools", tools, "access", access, "project", project);
    }
};

struct AgentsStatus
{
    QList<AgentInfo> agents{};
    QString program{}; ///< The path of patchbay-cli on the engine's machine.
    bool endpointOn = false;
    quint16 endpointPort = 0;
    Message endpointProblem{};
    bool keepsPayloads = false;
    quint64 historyRevision = 0; ///< Differs whenever the call history does.
    Message historyProblem{};

    bool operator==(const AgentsStatus &) const = default;
    void serialize(auto &wire)
    {
        wire("agents", agents, "program", program, "endpointOn", endpointOn, "endpointPort", endpointPort,
             "endpointProblem", endpointProblem, "keepsPayloads", keepsPayloads, "historyRevision", historyRevision,
             "historyProblem", historyProblem);
    }
};

/// How a Host reaches another machine.
struct SshLink
{
    QString destination{}; ///< Empty for this computer.
    bool isConnecting = false;
    std::optional<Error> failure{};
    std::optional<QDateTime> lostTime{}; ///< The Host's state is that of this moment.
    std::optional<QDateTime> retryTime{};
};

/// How a Host reaches its engine.
struct EngineLink
{
    enum class Kind {
        Searching,
        Private,      ///< This process runs it, for itself alone.
        Hosting,      ///< This process runs it, and others may attach.
        Attached,     ///< Another process runs it.
        Incompatible, ///< The one that runs speaks another version of the control protocol.
        Silent,       ///< The one that runs does not answer.
        Full,         ///< The one that runs has as many clients as it takes.
    };

    Kind kind = Kind::Searching;
    QString program{};
    QString version{};
    qint64 process = 0;
    Message problem{}; ///< Why an engine that was to be shared is private.

    SshLink ssh{};
    bool hostsSessions = false;  ///< It takes OpenSession, which the first release does not.
    bool enforcesAccess = false; ///< It knows `agents.yaml`, which the first release does not.
    bool hasMoved =
        false; ///< Its program's folder is gone, so it cannot name patchbay-cli. The remedy is ReplaceEngine.

    /// Why no command can be carried out, if so. After a failure of `ssh`, the remedy is Reconnect.
    std::optional<Error> blockingError() const;
    /// Why the engine cannot serve a named agent, if so. The remedy is ReplaceEngine.
    std::optional<Error> accessError() const;
    /// Whether the remedy is ReplaceEngine.
    bool needsReplacing() const { return !ssh.failure && (kind == Kind::Incompatible || kind == Kind::Silent); }
};

void serialize(auto &wire, EngineLink::Kind)
{
    using enum EngineLink::Kind;
    wire("Searching", Searching, "Private", Private, "Hosting", Hosting, "Attached", Attached, "Incompatible",
         Incompatible, "Silent", Silent, "Full", Full);
}

/// One numbered step from the last state to the next. A snapshot needs no earlier step.
struct HostUpdate
{
    quint64 sequence = 0;
    bool isSnapshot = false;
    std::optional<ConfigStatus> config{}; ///< Servers that it no longer names are gone.
    QList<ServerStatus> servers{};
    QStringList grownLogs{};
    std::optional<AgentsStatus> agents{};

    void serialize(auto &wire)
    {
        wire("sequence", sequence, "isSnapshot", isSnapshot, "config", config, "servers", servers, "grownLogs",
             grownLogs, "agents", agents);
    }
};

} // namespace patchbay
