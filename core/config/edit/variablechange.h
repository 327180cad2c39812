#pragma once

#include "core/config/edit/entrychange.h"

/// Who uses which variable, and the edits of `.env` that follow from that. Nothing here touches a file.
namespace patchbay {

/// A variable, without its value.
struct VariableInfo
{
    enum class Source { DotEnv, Environment, SecretsCommand, Missing };

    QString name{};
    Source source = Source::Missing;
    QStringList servers{};     ///< Those that refer to it, directly or through lines of `.env`.
    QStringList sections{};    ///< The other top-level keys of `config.yaml` under which its name appears.
    QStringList dotEnvUsers{}; ///< The variables of `.env` whose values refer to it.
    bool hasFallback = false;  ///< It is in `.env`, and would still be set without that line.

    /// Whether anything in the two files uses it, other than these servers.
    bool isUsedBesides(const QStringList &names) const;
    /// Whether some of these servers use it, and nothing else in the two files does.
    bool isUsedOnlyBy(const QStringList &names) const;

    bool operator==(const VariableInfo &) const = default;
    void serialize(auto &wire)
    {
        wire("name", name, "source", source, "servers", servers, "sections", sections, "dotEnvUsers", dotEnvUsers,
             "hasFallback", hasFallback);
    }
};

void serialize(auto &wire, VariableInfo::Source)
{
    using enum VariableInfo::Source;
    wire("Missing", Missing, "DotEnv", DotEnv, "Environment", Environment, "SecretsCommand", SecretsCommand);
}

/// Those in `.env` and those that servers refer to, ordered by name.
QList<VariableInfo> listVariables(const ConfigContents &contents);

/// Unless `replaces`, a name that `.env` has already is refused. No error quotes what was given.
Result<EntryChange> planVariables(const ConfigContents &contents, const NamedValues &values, bool replaces);
Result<EntryChange> planVariableRemoval(const ConfigContents &contents, const QString &name);

/// Refused if anything but those servers uses one of the variables.
Result<QList<EntryChange>> planServersRemoval(const ConfigContents &contents, QStringList servers,
                                              const QStringList &variables);

} // namespace patchbay
