#pragma once

#include "core/api/commands/commands.h"
#include "core/api/values/status.h"

/// The types of control protocol 1 as it was released. Rename things here along with the code, but keep the order and
/// add nothing: the recorded messages were made from these lists.
namespace patchbay::test {

template<typename T>
struct Released;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define MEMBERS(Type, ...)                                                                                             \
    template<>                                                                                                         \
    struct Released<Type>                                                                                              \
    {                                                                                                                  \
        using T = Type;                                                                                                \
        static auto members()                                                                                          \
        {                                                                                                              \
            return std::tuple{__VA_ARGS__};                                                                            \
        }                                                                                                              \
    }
#define VALUES(Type, ...)                                                                                              \
    template<>                                                                                                         \
    struct Released<Type>                                                                                              \
    {                                                                                                                  \
        static auto values()                                                                                           \
        {                                                                                                              \
            using enum Type;                                                                                           \
            return std::array{__VA_ARGS__};                                                                            \
        }                                                                                                              \
    }
#define ALTERNATIVES(Type, ...)                                                                                        \
    template<>                                                                                                         \
    struct Released<Type>                                                                                              \
    {                                                                                                                  \
        using Alternatives = std::tuple<__VA_ARGS__>;                                                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)

VALUES(ErrorKind, Protocol, BadInput, UnknownName, BrokenConfig, InvalidEntry, EditRefused, RuleConflict, File,
       CannotStart, Exited, Network, WrongAddress, Http, SignInNeeded, ScopeMissing, SignInRefused, CredentialsRefused,
       Timeout, OverLimit, OutcomeUnknown, NotConnected, ToolHidden, Cancelled, NotAllowed, OwnEndpoint);
MEMBERS(Error, &T::kind, &T::message, &T::detail);
MEMBERS(Done);
VALUES(TransportKind, Stdio, Http, Sse);
VALUES(EntryFormat, Json, Yaml);
VALUES(Problem::Severity, Note, Warning, Error);
VALUES(ToolEffect, ReadOnly, Writes, Destructive);
VALUES(UtilityKind, None, Resources, Prompts);
VALUES(ServerState, Off, Invalid, Waiting, Starting, Connected, Standby, NeedsSignIn, Failed);
MEMBERS(Problem, &T::severity, &T::line, &T::cause);
VALUES(ToolReview, Approved, Changed, New);
MEMBERS(ToolFilter, &T::include, &T::exclude, &T::resources, &T::prompts, &T::untrusted);
MEMBERS(Tool, &T::name, &T::registeredName, &T::summary, &T::effect, &T::utility, &T::characters, &T::warning,
        &T::withheld, &T::review);
MEMBERS(ToolList, &T::tools, &T::revision, &T::partial);
MEMBERS(ServerIdentity, &T::name, &T::version, &T::revision, &T::instructions, &T::capabilities);
MEMBERS(SignInStatus, &T::possible, &T::declared, &T::signedIn, &T::issuer, &T::scopes, &T::expiry, &T::renews,
        &T::missingScopes, &T::problem);
MEMBERS(ServerStatus, &T::name, &T::line, &T::enabled, &T::transport, &T::target, &T::workingDirectory, &T::filter,
        &T::problems, &T::state, &T::error, &T::retryTime, &T::startupOutput, &T::identity, &T::latency,
        &T::degradations, &T::tools, &T::toolsSeen, &T::resources, &T::prompts, &T::signIn);
MEMBERS(ConfigStatus, &T::file, &T::shortFile, &T::profile, &T::loaded, &T::exists, &T::error, &T::problems,
        &T::serverNames, &T::undoable, &T::stopsLocalServers, &T::profiles, &T::revision);
VALUES(EngineLink::Kind, Searching, Private, Hosting, Attached, Incompatible, Silent);
MEMBERS(AgentInfo, &T::id, &T::name, &T::version, &T::revision, &T::transport, &T::since, &T::tools);
MEMBERS(AgentsStatus, &T::agents, &T::program, &T::endpointOn, &T::endpointPort, &T::endpointProblem, &T::keepsPayloads,
        &T::historyRevision, &T::historyProblem);
MEMBERS(HostUpdate, &T::sequence, &T::isSnapshot, &T::config, &T::servers, &T::grownLogs, &T::agents);
VALUES(LogLevel, Debug, Info, Warning, Error);
VALUES(LogSource, Lifecycle, Stderr, Stdout, Server);
VALUES(Stage, Config, Program, Start, Route, Reach, Handshake, Tools, Resources, Prompts);
MEMBERS(LogLine, &T::number, &T::time, &T::level, &T::source, &T::text, &T::count);
MEMBERS(ToolDetails::Parameter, &T::name, &T::type, &T::description, &T::required);
MEMBERS(ToolDetails, &T::title, &T::description, &T::parameters, &T::schema, &T::changes);
MEMBERS(ProbeStep, &T::stage, &T::ok, &T::elapsed, &T::detail);
MEMBERS(ProbeReport, &T::steps, &T::failure);
MEMBERS(AwaitConfig);
MEMBERS(AwaitServers, &T::servers);
MEMBERS(LoadCachedTools, &T::server);
MEMBERS(RestartServer, &T::server);
MEMBERS(Reload);
MEMBERS(ReplaceEngine);
MEMBERS(Reconnect);
MEMBERS(DescribeTool, &T::server, &T::tool);
MEMBERS(ReadLog, &T::server, &T::from);
MEMBERS(ReadStoredLog, &T::server);
MEMBERS(ProbeServer, &T::server);
VALUES(FilterChange::Action, Hide, Expose, AddInclude, AddExclude, DropInclude, DropExclude, ReplaceRule, UseOnlyThese,
       UseAllExcept, KeepReadOnly, ExposeAll, SetResources, SetPrompts);
VALUES(FilterChange::OnPattern, Refuse, Drop, SpellOut);
MEMBERS(FilterChange, &T::action, &T::operands, &T::onPattern, &T::on);
MEMBERS(EntryDraft, &T::name, &T::transport, &T::command, &T::arguments, &T::workingDirectory, &T::environment, &T::url,
        &T::headers, &T::callTimeout, &T::connectTimeout);
MEMBERS(DraftEdit, &T::base, &T::draft, &T::moveSecrets, &T::otherKeys, &T::switchedOff);
MEMBERS(EntryPreview, &T::target, &T::yaml, &T::variables, &T::problems);
MEMBERS(PreviewDraft, &T::edit);
MEMBERS(ExportEntry, &T::server, &T::format);
MEMBERS(EditReceipt, &T::changed, &T::summary, &T::filterChanged);
MEMBERS(ProbeDraft, &T::edit);
MEMBERS(SwitchServer, &T::server, &T::enabled);
MEMBERS(ChangeFilter, &T::server, &T::changes);
MEMBERS(SaveServer, &T::edit);
MEMBERS(RemoveServer, &T::server);
MEMBERS(UndoEdit);
MEMBERS(ReadDraft, &T::server, &T::reveal);

MEMBERS(CallResult, &T::json, &T::isError, &T::refusal, &T::wantsInput);
MEMBERS(CallProgress, &T::done, &T::total, &T::text);
MEMBERS(CallTool, &T::server, &T::tool, &T::arguments, &T::takesQuestions, &T::masksSecrets);
VALUES(SignInStage, Reach, Discover, Client, Approve, Exchange, Save);
VALUES(SignInFix, Reregister, EnterClient, EnterClientName, UseLocalhost, UseBrowser);
VALUES(SignInMethod, AsConfigured, Browser, Paste, DeviceCode);
MEMBERS(SignInStep, &T::stage, &T::detail);
MEMBERS(SignInFailure, &T::stage, &T::error, &T::fixes, &T::callback);
MEMBERS(SignInReport, &T::failure, &T::warning);
MEMBERS(SignOutReport, &T::wasSignedIn, &T::revoked, &T::warning);
MEMBERS(DeviceCode, &T::code, &T::address, &T::link, &T::lifetime);
MEMBERS(OAuthChange, &T::clientId, &T::clientSecret, &T::clientName, &T::redirectHost, &T::redirectPort);
MEMBERS(SignIn, &T::server, &T::method, &T::reregister);
MEMBERS(SignOut, &T::server);
MEMBERS(ChangeOAuth, &T::server, &T::change);
VALUES(InputAnswer::Action, Accept, Decline, Cancel);
MEMBERS(PortQuestion, &T::host, &T::port, &T::exact);
MEMBERS(PortAnswer, &T::port, &T::error);
MEMBERS(CallbackQuestion, &T::link, &T::callback, &T::fixes);
MEMBERS(CallbackAnswer, &T::query);
MEMBERS(AgentQuestion, &T::method, &T::params);
MEMBERS(AgentAnswer, &T::json, &T::isError);
MEMBERS(ApprovalQuestion, &T::server, &T::tool, &T::agent, &T::arguments);
MEMBERS(ApprovalAnswer, &T::approved);
MEMBERS(InputQuestion, &T::message, &T::schema, &T::link, &T::server, &T::wantsModel);
MEMBERS(InputAnswer, &T::action, &T::content);
MEMBERS(Question, &T::id, &T::timeout, &T::topic);
MEMBERS(AnswerQuestion, &T::id, &T::answer);
MEMBERS(QuestionClosed, &T::id);
MEMBERS(ReceiveQuestions);
MEMBERS(Notification, &T::server, &T::method, &T::params);
MEMBERS(AttachAgent, &T::agent, &T::servers, &T::watchedResources, &T::roots);
MEMBERS(ClientContext, &T::id, &T::name, &T::isStateless, &T::capabilities, &T::logLevel, &T::mirroredArguments);
MEMBERS(ForwardRequest, &T::server, &T::method, &T::tool, &T::params, &T::client, &T::masksSecrets);
MEMBERS(ToolDefinition, &T::name, &T::json);
MEMBERS(ReadExposedTools, &T::server);
MEMBERS(AcceptTools, &T::server, &T::tools, &T::revision);
MEMBERS(ReadEndpointToken);
MEMBERS(AwaitLastClient);
VALUES(CallOutcome, Succeeded, ToolError, InputRequired, Refused, Failed, Cancelled);
MEMBERS(CallRecord, &T::id, &T::time, &T::agent, &T::server, &T::tool, &T::duration, &T::outcome, &T::cause);
MEMBERS(CallPayload, &T::arguments, &T::result);
MEMBERS(CallTally, &T::calls, &T::failures);
MEMBERS(Activity, &T::calls, &T::periods);
MEMBERS(ReadActivity, &T::from, &T::period, &T::periods, &T::search, &T::onlyFailures);
MEMBERS(ReadCallPayload, &T::id);
MEMBERS(ToolUse, &T::server, &T::tool, &T::calls);
MEMBERS(CountCalls);
VALUES(TrafficKind, Request, Notification, ServerRequest, ServerNotification, Http, SignIn);
VALUES(TrafficOutcome, Delivered, Pending, Succeeded, Failed, Cancelled);
MEMBERS(TrafficEntry, &T::number, &T::time, &T::kind, &T::title, &T::outcome, &T::elapsed, &T::request, &T::reply,
        &T::failure, &T::isCut);
MEMBERS(TrafficPage, &T::entries, &T::oldestKept, &T::revision);
MEMBERS(AwaitTraffic, &T::server, &T::revision);
VALUES(Check, Config, MissingProgram, UnsetVariable, LiteralSecret, OpenPermissions, UnusedRule, NameCollision,
       UnfilteredDestructive, SignIn, Connection);
MEMBERS(Finding, &T::check, &T::severity, &T::server, &T::problem, &T::fix);
MEMBERS(Diagnostics, &T::findings, &T::system);
MEMBERS(RunDiagnostics);
MEMBERS(MoveSecrets, &T::server);
MEMBERS(RestrictPermissions);
VALUES(PastEdit::State, Applied, Superseded, Undone);
MEMBERS(PastEdit, &T::id, &T::time, &T::server, &T::summary, &T::state, &T::diff, &T::variables);
MEMBERS(ReadPastEdits);
MEMBERS(UndoPastEdit, &T::id);
MEMBERS(EngineLink, &T::kind, &T::program, &T::version, &T::process, &T::problem);

ALTERNATIVES(Topic, PortQuestion, CallbackQuestion, InputQuestion, AgentQuestion, ApprovalQuestion);
ALTERNATIVES(Answer, PortAnswer, CallbackAnswer, InputAnswer, AgentAnswer, ApprovalAnswer);
ALTERNATIVES(Progress, ProbeStep, CallProgress, SignInStep, DeviceCode, Question, QuestionClosed, Notification);
ALTERNATIVES(Command, AwaitConfig, AwaitServers, RestartServer, Reload, DescribeTool, ReadLog, ReadStoredLog,
             ProbeServer, ProbeDraft, SwitchServer, ChangeFilter, SaveServer, RemoveServer, UndoEdit, ReadDraft,
             CallTool, SignIn, SignOut, ChangeOAuth, AnswerQuestion, LoadCachedTools, ReplaceEngine, ChangeSettings,
             Reconnect, AttachAgent, ForwardRequest, ReadExposedTools, ReceiveQuestions, AcceptTools, ReadEndpointToken,
             AwaitLastClient, ReadActivity, ReadCallPayload, CountCalls, PreviewDraft, ExportEntry, AwaitTraffic,
             RunDiagnostics, MoveSecrets, RestrictPermissions, ReadPastEdits, UndoPastEdit);

#undef MEMBERS
#undef VALUES
#undef ALTERNATIVES

} // namespace patchbay::test
