#include "core/agents/foundagents.h"

#include "core/platform/operatingsystem.h"
#include "core/platform/programsearch.h"

#include <QDir>
#include <QFileInfo>

namespace patchbay {

namespace {

/// An agent is started from a desktop or a terminal, and never sees `.env`.
QString userVariable(const QString &name, const Environment &environment)
{
    return environment.process.value(name, environment.loginShell.value(name));
}

QString expandFolder(const QString &given, const Environment &environment)
{
    const QString folder =
        expandLocation(given, currentSystem(), [&](const char *name) { return userVariable(name, environment); });
    return QDir(environment.userHome()).absoluteFilePath(expandTilde(folder, environment.userHome()));
}

/// The first location whose variable is set is the only one that the agent looks at.
QList<ConfigLocation> locationsInUse(const KnownAgent &agent, const Environment &environment)
{
    QList<ConfigLocation> usual;
    for (const ConfigLocation &location : agent.locations) {
        if (const QString moved = userVariable(location.variable, environment); !moved.isEmpty())
            return {{moved, location.files}};
        if (!location.folder.isEmpty() && location.appliesTo(currentSystem()))
            usual.append(location);
    }
    return usual;
}

} // namespace

FoundAgent locateAgent(const KnownAgent &agent, const Environment &environment)
{
    const QList<ConfigLocation> locations = locationsInUse(agent, environment);
    const auto pathOf = [&](const ConfigLocation &location, const QString &file) {
        return QDir::cleanPath(expandFolder(location.folder, environment) + u'/' + file);
    };
    for (const ConfigLocation &location : locations) {
        for (const QString &file : location.files) {
            if (const QString path = pathOf(location, file); QFileInfo::exists(path))
                return {&agent, path, true};
        }
    }
    const QStringList searchPath = searchPathIn(environment.process) + searchPathIn(environment.loginShell);
    const auto hasProgram = [&](const QString &program) { return bool(findProgram(program, {}, searchPath)); };
    const auto hasFolder = [&](const QString &folder) { return QFileInfo(expandFolder(folder, environment)).isDir(); };
    const ConfigLocation &usual = *std::ranges::find(locations, false, &ConfigLocation::mustExist);
    return {&agent, pathOf(usual, usual.files.last()),
            std::ranges::any_of(agent.folders, hasFolder) || std::ranges::any_of(agent.programs, hasProgram)};
}

QList<FoundAgent> findAgents(const Environment &environment)
{
    QList<FoundAgent> found;
    for (const KnownAgent &agent : knownAgents()) {
        if (const FoundAgent located = locateAgent(agent, environment); located.isInstalled)
            found.append(located);
    }
    return found;
}

} // namespace patchbay
