#pragma once

#include "core/api/callcommands.h"
#include "core/api/configcommands.h"
#include "core/api/servercommands.h"

#include "core/api/questions.h"
#include <variant>

namespace patchbay {

using Command = std::variant<AwaitConfig, AwaitServers, RestartServer, Reload, DescribeTool, ReadLog, ReadStoredLog,
                             ProbeServer, ProbeDraft, SwitchServer, ChangeFilter, SaveServer, RemoveServer, UndoEdit,
                             ReadDraft, CallTool, SignIn, SignOut, ChangeOAuth, AnswerQuestion>;

using Reply = std::variant<Done, ToolDetails, QList<LogLine>, QString, ProbeReport, EditReceipt, EntryDraft, CallResult,
                           SignInReport, SignOutReport>;

/// What a command may report before its reply.
using Progress = std::variant<ProbeStep, CallProgress, SignInStep, DeviceCode, Question>;

using CommandId = quint64;

/// Who sends a command.
struct Caller
{
    QString name;
};

} // namespace patchbay
