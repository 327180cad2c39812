#pragma once

#include "core/platform/systemenvironment.h"

#include <QDir>

namespace patchbay {

/// The folder that a variable names, or else the one that lies at `usual` in the user's home folder.
inline QString folderIn(const Variables &variables, const char *name, const char *usual)
{
    const QString given = variables.value(name).trimmed();
    return given.isEmpty() ? userHomeIn(variables) + usual : QDir::cleanPath(given);
}

inline QString localDataFolder(const Variables &variables)
{
    return folderIn(variables, "LOCALAPPDATA", "/AppData/Local");
}

} // namespace patchbay
