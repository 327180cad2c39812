#pragma once

#include "core/platform/operatingsystem.h"
#include "core/platform/variables.h"

#include <QProcess>

/// What tests do in another way on each system.

namespace patchbay::test {

/// Those that say where a user's files are, when all of them are in `home` and Hermes' are in `.hermes` there.
Variables homeVariables(const QString &home);
/// Those without which programs do not run.
Variables systemVariables();
/// A write to a closed pipe then only fails.
void surviveBrokenPipes();

/// Zombies do not count: in a container nothing may ever reap them.
bool isRunning(qint64 pid);
/// Whether it exists, and no other user may open it.
bool isPrivate(const QString &path);
/// Makes `path` a command that runs this CommonJS.
void writeNodeProgram(const QString &path, const QByteArray &source);
/// What Node must listen on to be reached by this path.
QString socketAddress(const QString &path);

inline bool isWindows()
{
    return currentSystem() == OperatingSystem::Windows;
}

} // namespace patchbay::test

/// `need` is what the test uses that Windows or Wine lacks.
#define SKIP_ON_WINDOWS(need)                                                                                          \
    do {                                                                                                               \
        if (patchbay::test::isWindows())                                                                               \
            QSKIP("It needs " need ".");                                                                               \
    } while (false)
