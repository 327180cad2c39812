#pragma once

#include "core/base/message.h"
#include "core/platform/systemenvironment.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace patchbay {

class YamlValue;

/// The `secrets` section, which tells Hermes where else to get variables.
struct SecretSources
{
    QStringList vaults{}; ///< Password managers, which Patchbay does not read.
    QString command{};    ///< Prints lines of NAME=value.
    bool isCommandAllowed = false;

    static SecretSources of(const YamlValue &root);

    bool awaitsConsent() const { return !command.isEmpty() && !isCommandAllowed; }

    /// Stands for this very command in a user's consent. Empty if there is none.
    QString commandDigest() const;
    /// What to do about a variable that is not set.
    Message adviceFor(const QString &variable) const;

    bool operator==(const SecretSources &) const = default;
};

/// Where variables come from, in order of precedence.
struct Environment
{
    Variables dotEnv{};
    Variables process{};
    Variables loginShell{};
    QString workspace{}; ///< The working directory of an entry that names none, if that is not the user's home folder.
    Variables fromCommand{}; ///< What `secrets.command` printed.
    QString homeFolder{};
    QString profile{};
    SecretSources secretSources{};
    Variables fromClients{}; ///< What local clients have. Only an entry's `${…}` looks here, and last.
    QString project{};       ///< `${workspaceFolder}`, for an instance that runs for one project.

    std::optional<QString> value(const QString &name) const;
    QString userHome() const { return userHomeIn(process); }

    /// What a server's process gets before its entry's `env`: a short list, so that no unrelated secret reaches it.
    Variables inheritedByChild(const QString &command = {}) const;

    bool operator==(const Environment &) const = default;
};

/// Environment::inheritedByChild() for many entries. That looks at every variable, and `.env` grows with the servers.
class InheritedVariables
{
public:
    /// `environment` must be the same in every call.
    const Variables &of(const QString &command, const Environment &environment);

private:
    std::optional<Variables> m_usual;
    std::optional<Variables> m_forDocker;
};

/// `~` and `~/…` with the home folder filled in.
QString expandTilde(const QString &path, const QString &userHome);

} // namespace patchbay
