#pragma once

#include "core/platform/confinement.h"
#include "core/platform/posix/sandbox/descriptor.h"

#include <vector>

namespace patchbay {

/// A command line for bubblewrap.
struct BubblewrapCall
{
    QString program{};
    QStringList options{};
    QStringList command{};
    Variables environment{};             ///< Not among the options, where other users could read it.
    std::vector<Descriptor> inherited{}; ///< The options name them.

    /// Fails if bubblewrap is missing or too old, or a folder cannot be granted.
    static Result<BubblewrapCall> of(const Confinement &confinement);

    void addDescriptor(const char *option, Descriptor descriptor);
    /// The process gets its own session and no descriptor that it was not meant to have. It starts no
    /// other before `started` has returned.
    void start(QProcess &process, const std::function<void()> &started = {});
};

} // namespace patchbay
