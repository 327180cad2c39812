#include "core/platform/confinement.h"

// Windows has no sandbox. An entry that asks for one is refused, and never runs without it.
namespace patchbay {

namespace {

Error noSandbox()
{
    return {ErrorKind::CannotStart,
            Message::tr("Patchbay has no sandbox on Windows. Run the server without one, or on a Linux host.")};
}

} // namespace

QString confinedPackagesFolder()
{
    return {};
}

QStringList sessionFolders(const Variables &)
{
    return {};
}

Status checkConfinementSupport(const QStringList &, const QStringList &)
{
    return noSandbox();
}

Status checkGrants(const Confinement &)
{
    return noSandbox();
}

Result<ConfinedExit> runConfined(const Confinement &, const std::function<Status(PrivateNetwork &)> &)
{
    return noSandbox();
}

} // namespace patchbay
