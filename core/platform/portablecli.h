#pragma once

#include "core/platform/childprocess.h"

#include <QVersionNumber>

#include <optional>

namespace patchbay {

/// This installation's patchbay-cli, for another Linux machine that has none of its libraries.
struct PortableCli
{
    ProcessSpec packer;   ///< Prints a .tar.gz of the folder `cli`, in which it is `bin/patchbay-cli`.
    QString architecture; ///< As `uname -m` names it.
    QVersionNumber glibc; ///< The oldest that it runs with.
};

/// Nothing where it is no program for Linux.
std::optional<PortableCli> portableCli(const Variables &environment);

} // namespace patchbay
