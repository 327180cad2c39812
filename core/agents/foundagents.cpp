#include "core/agents/foundagents.h"

#include <QDir>
#include <QFileInfo>

namespace patchbay {

namespace {

/// An agent is started from a desktop or a terminal, and never sees `.env`.
QString userVariable(const QString &name, const Environment &environment)
{
    return environment.process.value(name, environment.loginShell.value(name));
}

QString expandFolder(QString folder, const Environment &environment)
{
    const auto [variable, usual] = settingsFolder(environment.userHome());
    const QString moved = userVariable(variable, environment);
    return expandTilde(folder.replace("<settings>", moved.isEmpty() ? usual : moved), environment.userHome());
}

QStringList candidatesIn(const ConfigLocation &location, const Environment &environment)
{
    const QString moved = userVariable(location.variable, environment);
    const QDir folder(expandFolder(moved.isEmpty() ? location.folder : moved, environment));
    QStringList paths;
    for (const QString &file : location.files)
        paths.append(QDir::cleanPath(folder.absoluteFilePath(file)));
    return paths;
}

} // namespace

FoundAgent locateAgent(const KnownAgent &agent, const Environment &environment)
{
    for (const ConfigLocation &location : agent.locations) {
        for (const QString &path : candidatesIn(location, environment)) {
            if (QFileInfo::exists(path))
                return {&agent, path, true};
        }
    }
    const QStringList searchPath = environment.inheritedByChild().value("PATH").split(QDir::listSeparator());
    const auto hasProgram = [&](const QString &program) { return bool(findProgram(program, {}, searchPath)); };
    const auto hasFolder = [&](const QString &folder) { return QFileInfo(expandFolder(folder, environment)).isDir(); };
    return {&agent, candidatesIn(agent.locations.first(), environment).last(),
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
