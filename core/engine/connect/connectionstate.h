#pragma once

#include "core/agents/foundagents.h"
#include "core/api/commands/connectcommands.h"
#include "core/api/commands/diagnosticscommands.h"
#include "core/config/store/home.h"
#include "core/connect/agentconfig.h"

/// Reads how the known agents' configs stand to a home. Every call blocks, and changes nothing.
namespace patchbay {

struct UserMachine
{
    Home home;
    Environment environment; ///< With the variables of the user who asks.
};

/// Whether the entry starts `serve` for this home.
bool servesHome(const Launch &launch, const UserMachine &machine);
/// Whether Hermes is installed, and so reads the home's config.
bool hasHermes(const UserMachine &machine);

/// `withAccess` are the agents that have one.
AgentSurvey surveyAgents(const UserMachine &machine, const QStringList &withAccess, const ConfigContents &contents);
/// One finding for each entry that cannot work.
QList<Finding> checkConnections(const UserMachine &machine, const QStringList &withAccess);

} // namespace patchbay
