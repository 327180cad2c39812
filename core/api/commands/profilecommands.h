#pragma once

#include "core/base/result.h"

/// The Host's commands for the other profiles of its home's root. ConfigStatus lists the result before the reply.
namespace patchbay {

struct CreateProfile
{
    using Reply = Done;
    static constexpr auto wireName = "CreateProfile";
    QString name;
    void serialize(auto &wire) { wire("name", name); }
};

/// Fails if a rename or deletion would be refused even without a running engine. It changes nothing, and may be sent
/// to that profile's own engine.
struct CheckProfile
{
    using Reply = Done;
    static constexpr auto wireName = "CheckProfile";
    QString name;
    void serialize(auto &wire) { wire("name", name); }
};

struct RenameProfile
{
    using Reply = Done;
    static constexpr auto wireName = "RenameProfile";
    QString name;
    QString newName;
    bool awaitsEngine = false; ///< The caller has just left the profile, whose engine may take a while to stop.
    void serialize(auto &wire) { wire("name", name, "newName", newName, "awaitsEngine", awaitsEngine); }
};

/// Moves it to the trash of the engine's machine.
struct DeleteProfile
{
    using Reply = Done;
    static constexpr auto wireName = "DeleteProfile";
    QString name;
    bool awaitsEngine = false; ///< As in RenameProfile.
    void serialize(auto &wire) { wire("name", name, "awaitsEngine", awaitsEngine); }
};

} // namespace patchbay
