#pragma once

#include "core/api/commands/accesscommands.h"
#include "core/api/commands/activitycommands.h"
#include "core/api/commands/agentcommands.h"
#include "core/api/commands/callcommands.h"
#include "core/api/commands/catalogcommands.h"
#include "core/api/commands/configcommands.h"
#include "core/api/commands/connectcommands.h"
#include "core/api/commands/diagnosticscommands.h"
#include "core/api/commands/entrykeycommands.h"
#include "core/api/commands/importcommands.h"
#include "core/api/commands/profilecommands.h"
#include "core/api/commands/questions.h"
#include "core/api/commands/sandboxcommands.h"
#include "core/api/commands/savedcallcommands.h"
#include "core/api/commands/secretcommands.h"
#include "core/api/commands/servercommands.h"
#include "core/api/commands/sessioncommands.h"
#include "core/base/oneof.h"

#include <variant>

namespace patchbay {

/// Every command of a Host. Each names its `Reply`, and has a handler in core/engine/services.
using Command =
    OneOf<AwaitConfig, AwaitServers, RestartServer, Reload, DescribeTool, ReadLog, ReadStoredLog, ProbeServer,
          ProbeDraft, SwitchServer, SwitchServers, ChangeFilter, SaveServer, RemoveServer, UndoEdit, ReadDraft,
          CallTool, SignIn,
          ChangeFilters, //

          SignOut, ChangeOAuth, AnswerQuestion, LoadCachedTools, ReplaceEngine, ChangeSettings, Reconnect, AttachAgent,
          ForwardRequest, ReadExposedTools, ReceiveQuestions, AcceptTools, ReadEndpointToken, AwaitLastClient,
          QueryActivity, ReadToolUsage, DismissFindings, ReadActivity, ReadCallPayload, CountCalls, PreviewDraft,
          ExportEntry, AwaitTraffic, RunDiagnostics, RedoEdit, RedoPastEdit, ChangeTopLevelKey, RevealSecretsCommand,
          CreateProfile, CheckProfile, RenameProfile, DeleteProfile, ReadEntryKeys, ChangeEntryKey, RemoveEntryKey,
          MoveSecrets, RestrictPermissions, ReadPastEdits, UndoPastEdit, FixEntry, OpenSession, ChangeAccess,
          ReadSavedCalls, SaveCall, DeleteSavedCall, RemoveAccess, ChangeOverride, ReadAgentToken, RevokeToken,
          ReadAgentTools, SearchTools, FindServers, ReadVariables, RevealVariables, SetVariables, RemoveVariable,
          SaveServerAndVariables, RemoveServers, DuplicateServer, ImportServers, FindAgents, PreviewConnect,
          ConnectAgent, PreviewDisconnect, DisconnectAgent, PreviewInstall, InstallServer, CheckRuntime, SearchRegistry,
          ReadRegistryEntry, ListFolders, ChangeSandbox, CheckSandbox, ReinstallPackages, DismissRefusedHost>;

/// Only gives `Reply` its types.
template<typename... Commands>
OneOf<typename Commands::Reply...> repliesOf(const OneOf<Commands...> &);
using Reply = decltype(repliesOf(std::declval<Command>()));

/// What a command may report before its reply.
using Progress = std::variant<ProbeStep, CallProgress, SignInStep, DeviceCode, Question, QuestionClosed, Notification>;

using CommandId = quint64;

/// An edit of the config is made even if it is cancelled, or its sender goes away.
inline bool isEdit(const Command &command)
{
    return command.visit([]<typename C>(const C &) { return std::is_same_v<typename C::Reply, EditReceipt>; });
}

/// Who sends a command.
struct Caller
{
    QString name;
    /// It relays agents' sessions, so an engine that hosts those sends it no tools and no news of servers.
    bool relaysSessions = false;
    /// The one server whose status it needs, if there is just one. Of the others it is sent only the names.
    QString soleServer{};
    /// Its own, for the entries that name one which the engine lacks. Only a local connection has them.
    Variables variables{};
};

} // namespace patchbay
