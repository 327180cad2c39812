#pragma once

#include "core/base/result.h"

#include <QString>

namespace patchbay {

/// Which config of which machine. Whatever is empty is that machine's default.
struct HostAddress
{
    QString destination{}; ///< As `ssh` takes it. Empty for this computer.
    QString home{};
    QString profile{};
    QString program{}; ///< The path of patchbay-cli there.

    bool isRemote() const { return !destination.isEmpty(); }
    HostAddress withProfile(const QString &other) const { return {destination, home, other, program}; }
    bool operator==(const HostAddress &) const = default;
};

/// Refuses what `ssh`, or a ProxyCommand that it fills in, could take for anything but a destination.
Status checkDestination(const QString &destination);
/// For a remote address.
Status checkAddress(const HostAddress &address);
/// Why a connection fails to a host that has no patchbay-cli.
Message missingCliMessage(const QString &destination);

} // namespace patchbay
