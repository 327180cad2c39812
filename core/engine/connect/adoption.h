#pragma once

#include "core/agents/access.h"
#include "core/api/commands/connectcommands.h"
#include "core/engine/connect/connectionfile.h"
#include "core/import/importedentry.h"

/// Plans how an agent's own servers move into a home, and out again. Nothing here touches a file.
namespace patchbay {

struct Adoption
{
    QList<ServerMove> moves{};
    QStringList takenOut{}; ///< Their keys in the agent's config.
    QList<DraftEdit> additions{};
    QStringList shared{}; ///< The entries that the config has already, and that the agent is to use.
    AgentAccess grant{};  ///< The servers and rules with which the agent has the tools that it had.
};

Adoption planAdoption(const KnownAgent &agent, const QList<ImportedEntry> &own, ConfigContents contents);

/// The agent's access once it is connected. One that it has already only gains the adopted servers.
AgentAccess accessAfter(const Adoption &adoption, const QString &agent, const AgentAccess *current);

AdoptedServer adoptedServer(const QString &name, const ConfigContents &contents, const QStringList &variables);
/// Whether the entry and its variables are as they were adopted.
bool isUnchanged(const AdoptedServer &server, const ConfigContents &contents);
/// Whether the entry is the same server as one of an agent's.
bool isAmong(const AdoptedServer &server, const QList<ImportedEntry> &own, const ConfigContents &contents);
/// Removes those of the entries that are unchanged, with the variables that nothing else refers to.
QList<EntryChange> planRemovals(const QList<AdoptedServer> &servers, ConfigContents contents);

} // namespace patchbay
