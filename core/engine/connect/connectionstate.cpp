#include "core/engine/connect/connectionstate.h"

#include "core/base/limits.h"
#include "core/config/entry/configreader.h"
#include "core/config/entry/entryreader.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/engine/connect/connectionfile.h"
#include "core/import/importedentry.h"
#include "core/import/sameserver.h"
#include "core/platform/operatingsystem.h"
#include "core/platform/programsearch.h"
#include "core/sandbox/entrysandbox.h"

#include <QDir>

namespace patchbay {

namespace {

bool isOnSearchPath(const QString &program, const Environment &environment)
{
    const QStringList folders = searchPathIn(environment.inheritedByChild());
    return bool(findProgram(program, environment.userHome(), folders));
}

/// Empty if nothing is wrong with it.
Message faultOf(const OwnEntry &entry, const KnownAgent &agent, const UserMachine &machine,
                const QStringList &withAccess)
{
    if (!isOnSearchPath(entry.launch.program, machine.environment))
        return Message::tr("%1 starts Patchbay as %2, which is no longer there.")
            .arg(agent.title)
            .arg(entry.launch.program);
    if (!entry.isEnabled)
        return Message::tr("Patchbay is disabled in the config of %1.").arg(agent.title);
    if (const QString name = entry.launch.valuesOf("--agent").value(0); !name.isEmpty() && !withAccess.contains(name))
        return Message::tr("%1 asks for the access rules of “%2”, which do not exist.").arg(agent.title).arg(name);
    return {};
}

void countOwnServers(AgentConnection &connection, const Result<QList<ImportedEntry>> &own,
                     const ConfigContents &contents)
{
    if (!own) {
        connection.problem = own.error().message;
        return;
    }
    connection.ownServers = own->size();
    connection.sharedServers = std::ranges::count_if(*own, [&](const ImportedEntry &entry) {
        return !entry.mustStay && entryOf(entry.edit)["enabled"].toBool() != false
               && !sameServers(contents, entry.edit).isEmpty();
    });
}

/// Its own servers are counted only with `contents`.
AgentConnection connectionOf(const KnownAgent &agent, const UserMachine &machine, const QStringList &withAccess,
                             const ConfigContents *contents)
{
    using enum AgentConnection::State;
    const Result<std::optional<ConnectionRecord>> record = ConnectionFile(machine.home.ownFolder(), agent.name).read();
    const bool hasRecord = record && *record;
    const FoundAgent found =
        hasRecord ? FoundAgent{&agent, (*record)->configFile, true} : locateAgent(agent, machine.environment);
    AgentConnection connection{agent.name, found.configFile, found.isInstalled};

    const Result<FileContent> content = readFile(found.configFile, limits::messageBytes);
    const QByteArray text = content ? content->value_or(QByteArray()) : QByteArray();
    const Result<std::optional<OwnEntry>> entry = ownEntryIn(agent, text);
    if (!content || !entry) {
        connection.state = hasRecord ? Broken : NotConnected;
        connection.problem =
            content ? Message::tr("%1: %2").arg(found.configFile).arg(entry.error().message) : content.error().message;
        return connection;
    }
    if (contents)
        countOwnServers(connection, readAgentServers(agent, found.configFile, text, machine.environment), *contents);

    if (!*entry || !servesHome((*entry)->launch, machine)) {
        // Its servers may have moved here, so Disconnect must stay within reach.
        if (hasRecord && !(*record)->servers.isEmpty()) {
            connection.state = Broken;
            connection.problem =
                Message::tr("The config of %1 no longer starts Patchbay for this config folder.").arg(agent.title);
        }
    } else if (const Message fault = faultOf(**entry, agent, machine, withAccess); !fault.isEmpty()) {
        connection.state = Broken;
        connection.problem = fault;
        connection.hasStalePath = !isOnSearchPath((*entry)->launch.program, machine.environment);
    } else {
        connection.state = !hasRecord ? Pasted : (*record)->hasConnected ? Connected : NeedsRestart;
    }
    return connection;
}

QStringList staleSandboxesIn(const ConfigContents &contents)
{
    const YamlValue servers = contents.root[serversKey];
    QStringList names = servers.keys();
    names.removeIf([&](const QString &name) {
        return !wrapperOf(servers[name])
               || findWrapperProgram(readEntry(name, servers[name], contents.environment).connection);
    });
    return names;
}

} // namespace

bool servesHome(const Launch &launch, const UserMachine &machine)
{
    if (!launch.arguments.contains("serve") || !launch.valuesOf("--host").isEmpty())
        return false;
    Environment bare{.process = machine.environment.process};
    bare.process.remove("HERMES_HOME");
    const Result<Home> home =
        locateHome({launch.valuesOf("--home").value(0), launch.valuesOf("--profile").value(0)}, bare);
    return home && homeIdOf(*home) == homeIdOf(machine.home);
}

bool hasHermes(const UserMachine &machine)
{
    const QDir root(machine.home.sibling("default").folder);
    return root.exists("hermes-agent") || QDir(machine.home.folder).exists("state.db")
           || isOnSearchPath("hermes", machine.environment);
}

AgentSurvey surveyAgents(const UserMachine &machine, const QStringList &withAccess, const ConfigContents &contents)
{
    AgentSurvey survey{.hasHermes = hasHermes(machine)};
    for (const KnownAgent &agent : knownAgents())
        survey.agents.append(connectionOf(agent, machine, withAccess, &contents));
    if (currentSystem() == OperatingSystem::Linux)
        survey.staleSandboxes = staleSandboxesIn(contents);
    return survey;
}

QList<Finding> checkConnections(const UserMachine &machine, const QStringList &withAccess)
{
    QList<Finding> findings;
    for (const KnownAgent &agent : knownAgents()) {
        const AgentConnection connection = connectionOf(agent, machine, withAccess, nullptr);
        if (connection.state == AgentConnection::State::Broken)
            findings.append(
                {.check = Check::AgentConnection,
                 .severity = Problem::Severity::Error,
                 .problem = connection.problem,
                 .fix = Message::tr("Repair it on the Agents page, or run: patchbay-cli connect %1").arg(agent.name),
                 .agent = agent.name});
    }
    return findings;
}

} // namespace patchbay
