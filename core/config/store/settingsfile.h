#pragma once

#include "core/base/result.h"
#include "core/config/store/home.h"

namespace patchbay {

/// Patchbay's own settings for one home. They are the engine's, whoever starts it, so they are not in QSettings.
struct HomeSettings
{
    bool stopsLocalServers = false;
    bool endpointOn = false;
    quint16 endpointPort = 7410;
    bool keepsPayloads = false;
    bool forbidsPayloads = false;    ///< The file says so in so many words. Only then are stored payloads erased.
    QString allowedSecretsCommand{}; ///< The digest of the one that the user has agreed to.
};

QString settingsFileOf(const Home &home);

/// These block. A missing file counts as the defaults, and a damaged one is an error.
Result<HomeSettings> readHomeSettings(const Home &home);
/// Refused if the file is damaged, or a newer Patchbay wrote it.
Status writeHomeSettings(const Home &home, const HomeSettings &settings);

/// The HTTP endpoint's bearer token. It is made if there is none.
Result<QString> endpointTokenOf(const Home &home);

} // namespace patchbay
