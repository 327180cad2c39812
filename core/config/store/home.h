#pragma once

#include "core/base/result.h"
#include "core/config/env/environment.h"

namespace patchbay {

/// The folder of one Hermes profile. It need not exist yet.
struct Home
{
    QString folder;
    QString profile;

    QString configFile() const { return folder + "/config.yaml"; }
    QString dotEnvFile() const { return folder + "/.env"; }
    QString tokenFolder() const { return folder + "/mcp-tokens"; }
    /// Where Patchbay keeps files of its own.
    QString ownFolder() const { return folder + "/patchbay"; }
    QString engineLockFile() const { return ownFolder() + "/engine.lock"; }
    /// These two are the root's.
    QString profilesFolder() const { return sibling("default").folder + "/profiles"; }
    QString activeProfileFile() const { return sibling("default").folder + "/active_profile"; }

    /// Another profile of the same root.
    Home sibling(const QString &otherProfile) const;

    bool operator==(const Home &) const = default;
};

/// What the command line says; either may be empty.
struct HomeChoice
{
    QString folder{};
    QString profile{};
};

/// Finds the home as Hermes does. The first match wins: the chosen profile; a home folder whose parent is `profiles`;
/// the name in the root's `active_profile`; the root.
Result<Home> locateHome(const HomeChoice &choice, const Environment &environment);

/// The profile that the root's `active_profile` names, if any. It need not exist.
Result<QString> activeProfileOf(const Home &home);

/// The same for every spelling of the home's path.
QString homeIdOf(const Home &home);

/// The profiles of the home's root, `default` first.
QStringList profilesBeside(const Home &home);

} // namespace patchbay
