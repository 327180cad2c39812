#pragma once

#include "core/base/clock.h"
#include "core/config/store/home.h"

/// Creates, renames and deletes the profiles of a home's root. Every call blocks.
namespace patchbay {

/// Laid out as Hermes lays out an empty profile.
Status createProfile(const Home &home, const QString &name);

/// Fails for `default`, an unknown name, and a profile whose Hermes gateway runs.
Status checkProfileMovable(const Home &home, const QString &name);
/// These two also fail if an engine still runs for the profile after `engineTimeout`. `active_profile` follows.
Status renameProfile(const Home &home, const QString &name, const QString &newName, Duration engineTimeout);
Status trashProfile(const Home &home, const QString &name, Duration engineTimeout);

} // namespace patchbay
