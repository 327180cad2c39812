#pragma once

#include <QString>

namespace patchbay {

/// A window on one system may show a host on another, so this is a value and not a macro.
enum class OperatingSystem { Linux, Windows };

void serialize(auto &wire, OperatingSystem)
{
    wire("linux", OperatingSystem::Linux, "windows", OperatingSystem::Windows);
}

OperatingSystem currentSystem();

/// One word of a command that the user is to run in that system's terminal.
QString quotedForTerminal(const QString &word, OperatingSystem system = currentSystem());

} // namespace patchbay
