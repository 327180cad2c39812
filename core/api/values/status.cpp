#include "core/api/values/status.h"

#include "core/base/limits.h"

namespace patchbay {

QString stateName(ServerState state)
{
    constexpr std::array names{"off",       "invalid", "waiting",       "starting",
                               "connected", "standby", "needs-sign-in", "failed"};
    return names.at(size_t(state));
}

bool isSettled(ServerState state)
{
    return state != ServerState::Waiting && state != ServerState::Starting;
}

std::optional<Error> EngineLink::blockingError() const
{
    if (ssh.failure)
        return ssh.failure;
    if (kind == Kind::Silent)
        return Error{ErrorKind::Timeout, Message::tr("Patchbay’s engine (process %1) is not responding.").arg(process)};
    if (kind == Kind::Full)
        return Error{
            ErrorKind::OverLimit,
            Message::tr("The engine has reached its limit of %1 windows, commands and agents. Close one of them.")
                .arg(limits::engineClients)};
    if (kind != Kind::Incompatible)
        return std::nullopt;
    const Message cause =
        Message::tr("The running engine is version %1 (%2, process %3), which is not compatible with version %4.");
    return Error{ErrorKind::Protocol, cause.arg(version).arg(program).arg(process).arg(QString(PATCHBAY_VERSION))};
}

std::optional<Error> EngineLink::accessError() const
{
    if (enforcesAccess || kind == Kind::Searching || blockingError())
        return std::nullopt;
    const Message cause = Message::tr(
        "The running engine (process %1) is an older version. It cannot enforce access rules or apply tool customizations.");
    return Error{ErrorKind::Protocol, cause.arg(process)};
}

/// The home is named unless it can only be the usual one: an agent may start us without the user's variables.
QStringList serveArguments(const ConfigStatus &config, const QString &agent)
{
    QStringList arguments{"serve"};
    if (!agent.isEmpty())
        arguments << "--agent" << agent;
    if (config.system != OperatingSystem::Linux || config.shortFile != "~/.hermes/config.yaml")
        arguments << "--home" << config.file.section(u'/', 0, -2);
    if (config.profile == "default" && config.profiles.size() > 1)
        arguments << "--profile" << config.profile;
    return arguments;
}

bool ServerStatus::wantsSignIn() const
{
    const bool lacksSomething = (signIn.declared && !signIn.signedIn) || !signIn.missingScopes.isEmpty();
    return signIn.possible && !signIn.unattended
           && (state == ServerState::NeedsSignIn
               || ((state == ServerState::Connected || state == ServerState::Standby) && lacksSomething));
}

Remedy ServerStatus::remedy() const
{
    if (wantsSignIn())
        return Remedy::SignIn;
    if (!refusedHosts.isEmpty() && state != ServerState::Off && state != ServerState::Invalid)
        return Remedy::AllowHost;
    if (!error)
        return Remedy::None;
    if (state == ServerState::Invalid && !unsetVariables.isEmpty())
        return Remedy::SetVariables;
    switch (error->kind) {
    case ErrorKind::InvalidEntry:
    case ErrorKind::OwnEndpoint:
    case ErrorKind::CannotStart:
    case ErrorKind::WrongAddress:
    case ErrorKind::CredentialsRefused:
    case ErrorKind::SignInNeeded:
    case ErrorKind::SignInRefused:
        return Remedy::Edit;
    default:
        return Remedy::Retry;
    }
}

} // namespace patchbay
