#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/config/entry/networksettings.h"
#include "core/config/entry/oauthsettings.h"
#include "core/config/filter/toolfilter.h"
#include "core/config/sandbox/sandboxpolicy.h"
#include "core/config/yaml/yamlvalue.h"

#include <QSet>
#include <QUrl>

namespace patchbay {

/// Which of Hermes' platforms, such as `cli` or `telegram`, get an enabled server's tools.
struct PlatformAccess
{
    bool deniedEverywhere = false; ///< By `agent.disabled_toolsets`.
    QStringList denied{};          ///< By `platform_toolsets`. Every other platform gets them.

    bool operator==(const PlatformAccess &) const = default;
    void serialize(auto &wire) { wire("deniedEverywhere", deniedEverywhere, "denied", denied); }
};

enum class TransportKind { Stdio, Http, Sse };

void serialize(auto &wire, TransportKind)
{
    using enum TransportKind;
    wire("Stdio", Stdio, "Http", Http, "Sse", Sse);
}
/// "stdio", "http" or "sse", as in the CLI's JSON.
QString transportName(TransportKind transport);

/// An entry's `protocol`: which era of MCP to try first, and whether to try the other.
enum class ProtocolChoice { Auto, Stateless, Legacy };

/// An entry's `auth`.
enum class AuthChoice { Unstated, OAuth, Other };

using NamedValues = QList<std::pair<QString, QString>>;

/// All that a connection depends on, with variables expanded. A server restarts when, and only when, this changes.
struct ConnectionSettings
{
    TransportKind transport = TransportKind::Stdio;
    ProtocolChoice protocol = ProtocolChoice::Auto;

    QString command{};
    QStringList arguments{};
    Variables environment{};       ///< The child's whole environment.
    QStringList fallbackFolders{}; ///< Searched for the command after the PATH.
    QString workingDirectory{};
    std::optional<SandboxWrapper> sandbox{}; ///< It goes before the command.

    QUrl url{};
    NamedValues headers{};
    NetworkSettings network{};
    AuthChoice auth = AuthChoice::Unstated;
    std::optional<OAuthSettings> clientCredentials{}; ///< The `oauth` section, if it replaces the user's sign-in.
    bool offersElicitation = true;
    bool offersSampling = false;

    bool hasHeader(const QString &name) const;
    /// Whether saved tokens are sent. They never take the place of the entry's own key.
    bool usesTokens() const;

    bool operator==(const ConnectionSettings &) const = default;
};

struct SamplingSettings
{
    bool enabled = false;
    qint64 maxTokens = 4096;
    qint64 maxPerMinute = 10;
    Duration timeout = std::chrono::seconds(30);
    QStringList allowedModels{}; ///< None means any.
    QString model{};

    bool operator==(const SamplingSettings &) const = default;
};

/// Something to say about a place in the config.
struct Problem
{
    enum class Severity { Note, Warning, Error };
    /// What one click can do about it.
    enum class Fix { None, Rewrite, SwitchOff, AllowSecretsCommand, RepairSandbox };

    Severity severity = Severity::Error;
    int line = 0; ///< 0 if it has no place.
    Message cause{};
    Fix fix = Fix::None;
    bool isOnlyForHermes = false; ///< Patchbay itself reads the entry as it was meant.

    /// The cause with its line.
    Message message() const;

    bool operator==(const Problem &) const = default;
    void serialize(auto &wire)
    {
        wire("severity", severity, "line", line, "cause", cause, "fix", fix, "isOnlyForHermes", isOnlyForHermes);
    }
};

void serialize(auto &wire, Problem::Fix)
{
    using enum Problem::Fix;
    wire("None", None, "Rewrite", Rewrite, "SwitchOff", SwitchOff, "AllowSecretsCommand", AllowSecretsCommand,
         "RepairSandbox", RepairSandbox);
}

void serialize(auto &wire, Problem::Severity)
{
    using enum Problem::Severity;
    wire("Note", Note, "Warning", Warning, "Error", Error);
}

/// One entry of `mcp_servers`, understood. It holds secrets, and never leaves the engine.
struct ServerEntry
{
    QString name{};
    int line = 0;
    bool enabled = true;
    QString target{}; ///< The command line or URL as typed, masked.

    ConnectionSettings connection{};
    Duration callTimeout = std::chrono::seconds(120);
    Duration connectTimeout = std::chrono::seconds(60);
    Duration elicitationTimeout = std::chrono::seconds(300);
    Duration keepaliveInterval{}; ///< These three are zero if they are off.
    Duration idleTimeout{};
    Duration maxLifetime{};
    bool lazy = false;
    /// A hash of what the entry itself says about the connection. What it inherits differs with who starts the engine.
    QString cacheKey{};
    OAuthSettings oauth{};
    SamplingSettings sampling{};
    ToolFilter filter{};
    int filterLine = 0;
    PlatformAccess platforms{};
    QList<Message> badges{};
    std::optional<SandboxPolicy> sandbox{}; ///< As typed.

    QList<Problem> problems{};
    QStringList secrets{};
    bool lacksVariables = false;  ///< It refers to a variable that the login shell may yet supply.
    QStringList variables{};      ///< Those that it refers to.
    QStringList unsetVariables{}; ///< Those of them that it needs, and that a line in `.env` would supply.
    bool usesWorkspace = false;   ///< It differs from project to project, by `${workspaceFolder}`.

    /// Why the entry is invalid, if it is.
    std::optional<Error> invalidity() const;

    bool operator==(const ServerEntry &) const = default;
};

} // namespace patchbay
