#pragma once

#include "core/base/result.h"
#include "core/config/home.h"

namespace patchbay {

/// Patchbay's own settings for one home. They are the engine's, whoever starts it, so they are not in QSettings.
struct HomeSettings
{
    bool stopsLocalServers = false;
};

/// These block. A damaged file counts as the defaults.
HomeSettings readHomeSettings(const Home &home);
/// Refused if a newer Patchbay wrote the file.
Status writeHomeSettings(const Home &home, const HomeSettings &settings);

} // namespace patchbay
