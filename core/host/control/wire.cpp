#include "core/host/control/wire.h"

#include "core/host/control/wirecodec.h"

namespace patchbay::wire {

// These lists are the control protocol. Add to them, at the end of a struct, but never rename or remove.

PATCHBAY_WIRE_ENUM(ErrorKind, Protocol, BadInput, UnknownName, BrokenConfig, InvalidEntry, EditRefused, RuleConflict,
                   File, CannotStart, Exited, Network, WrongAddress, Http, SignInNeeded, ScopeMissing, SignInRefused,
                   CredentialsRefused, Timeout, OverLimit, OutcomeUnknown, NotConnected, ToolHidden, Cancelled,
                   NotAllowed, OwnEndpoint);
PATCHBAY_WIRE_STRUCT(Error, kind, message, detail, retryAfter);
PATCHBAY_WIRE_STRUCT(Done);

PATCHBAY_WIRE_ENUM(TransportKind, Stdio, Http, Sse);
PATCHBAY_WIRE_ENUM(EntryFormat, Json, Yaml);
PATCHBAY_WIRE_ENUM(Problem::Severity, Note, Warning, Error);
PATCHBAY_WIRE_ENUM(ToolEffect, ReadOnly, Writes, Destructive);
PATCHBAY_WIRE_ENUM(UtilityKind, None, Resources, Prompts);
PATCHBAY_WIRE_ENUM(ServerState, Off, Invalid, Waiting, Starting, Connected, Standby, NeedsSignIn, Failed);
PATCHBAY_WIRE_ENUM(Problem::Fix, None, Rewrite, SwitchOff, AllowSecretsCommand);
PATCHBAY_WIRE_STRUCT(Problem, severity, line, cause, fix);
PATCHBAY_WIRE_STRUCT(PlatformAccess, deniedEverywhere, denied);
PATCHBAY_WIRE_ENUM(ToolReview, Approved, Changed, New);
PATCHBAY_WIRE_STRUCT(ToolFilter, include, exclude, resources, prompts, untrusted);
PATCHBAY_WIRE_STRUCT(Tool, name, registeredName, summary, effect, utility, characters, flaw, withheld, review);
PATCHBAY_WIRE_STRUCT(ToolList, tools, revision, partial);
PATCHBAY_WIRE_STRUCT(ServerIdentity, name, version, revision, instructions, capabilities);
PATCHBAY_WIRE_STRUCT(SignInStatus, possible, declared, signedIn, issuer, scopes, expiry, renews, missingScopes,
                     problem);
PATCHBAY_WIRE_STRUCT(ServerStatus, name, line, enabled, transport, target, workingDirectory, filter, problems, state,
                     error, retryTime, startupOutput, identity, latency, degradations, tools, toolsSeen, resources,
                     prompts, signIn, platforms);
PATCHBAY_WIRE_STRUCT(ConfigStatus, file, shortFile, profile, loaded, exists, error, problems, serverNames, undoable,
                     stopsLocalServers, profiles, revision, secretsCommand, secretsCommandDigest, runsSecretsCommand);
PATCHBAY_WIRE_ENUM(EngineLink::Kind, Searching, Private, Hosting, Attached, Incompatible, Silent, Full);
PATCHBAY_WIRE_STRUCT(AgentInfo, id, name, version, revision, transport, since, tools);
PATCHBAY_WIRE_STRUCT(AgentsStatus, agents, program, endpointOn, endpointPort, endpointProblem, keepsPayloads,
                     historyRevision, historyProblem);
PATCHBAY_WIRE_STRUCT(HostUpdate, sequence, isSnapshot, config, servers, grownLogs, agents);

PATCHBAY_WIRE_ENUM(LogLevel, Debug, Info, Warning, Error);
PATCHBAY_WIRE_ENUM(LogSource, Lifecycle, Stderr, Stdout, Server);
PATCHBAY_WIRE_ENUM(Stage, Config, Program, Start, Route, Reach, Handshake, Tools, Resources, Prompts);
PATCHBAY_WIRE_STRUCT(LogLine, number, time, level, source, text, count);
PATCHBAY_WIRE_STRUCT(ToolDetails::Parameter, name, type, description, required);
PATCHBAY_WIRE_STRUCT(ToolDetails, title, description, parameters, schema, changes);
PATCHBAY_WIRE_STRUCT(ProbeStep, stage, ok, elapsed, detail);
PATCHBAY_WIRE_STRUCT(ProbeReport, steps, failure);
PATCHBAY_WIRE_STRUCT(AwaitConfig);
PATCHBAY_WIRE_STRUCT(AwaitServers, servers);
PATCHBAY_WIRE_STRUCT(RecallTools, server);
PATCHBAY_WIRE_STRUCT(RestartServer, server);
PATCHBAY_WIRE_STRUCT(Reload);
PATCHBAY_WIRE_STRUCT(ReplaceEngine);
PATCHBAY_WIRE_STRUCT(Reconnect);
PATCHBAY_WIRE_STRUCT(DescribeTool, server, tool);
PATCHBAY_WIRE_STRUCT(ReadLog, server, from);
PATCHBAY_WIRE_STRUCT(ReadStoredLog, server);
PATCHBAY_WIRE_STRUCT(ProbeServer, server);

PATCHBAY_WIRE_ENUM(FilterChange::Action, Hide, Expose, AddInclude, AddExclude, DropInclude, DropExclude, ReplaceRule,
                   UseOnlyThese, UseAllExcept, KeepReadOnly, ExposeAll, SetResources, SetPrompts);
PATCHBAY_WIRE_ENUM(FilterChange::OnPattern, Refuse, Drop, SpellOut);
PATCHBAY_WIRE_STRUCT(FilterChange, action, operands, onPattern, on);
PATCHBAY_WIRE_STRUCT(EntryDraft, name, transport, command, arguments, workingDirectory, environment, url, headers,
                     callTimeout, connectTimeout);
PATCHBAY_WIRE_STRUCT(DraftEdit, base, draft, moveSecrets, otherKeys, switchedOff);
PATCHBAY_WIRE_STRUCT(EntryPreview, target, yaml, variables, problems);
PATCHBAY_WIRE_STRUCT(PreviewDraft, edit);
PATCHBAY_WIRE_STRUCT(ExportEntry, server, format);
PATCHBAY_WIRE_STRUCT(EditReceipt, changed, summary, filterChanged, warning);
PATCHBAY_WIRE_STRUCT(ProbeDraft, edit);
PATCHBAY_WIRE_STRUCT(SwitchServer, server, enabled);
PATCHBAY_WIRE_STRUCT(ChangeFilter, server, changes);
PATCHBAY_WIRE_STRUCT(SaveServer, edit);
PATCHBAY_WIRE_STRUCT(RemoveServer, server);
PATCHBAY_WIRE_STRUCT(UndoEdit);
PATCHBAY_WIRE_STRUCT(ReadDraft, server, reveal);
PATCHBAY_WIRE_STRUCT(ChangeSettings, stopsLocalServers, endpointOn, endpointPort, keepsPayloads, allowedSecretsCommand);

PATCHBAY_WIRE_STRUCT(CallResult, json, isError, refusal, wantsInput);
PATCHBAY_WIRE_STRUCT(CallProgress, done, total, text);
PATCHBAY_WIRE_STRUCT(CallTool, server, tool, arguments, takesQuestions, masksSecrets);

PATCHBAY_WIRE_ENUM(SignInStage, Reach, Discover, Client, Approve, Exchange, Save);
PATCHBAY_WIRE_ENUM(SignInFix, RegisterAfresh, EnterClient, EnterClientName, UseLocalhost, UseBrowser, OmitOfflineAccess,
                   AssumePkce);
PATCHBAY_WIRE_ENUM(SignInMethod, AsConfigured, Browser, Paste, DeviceCode);
PATCHBAY_WIRE_STRUCT(SignInStep, stage, detail);
PATCHBAY_WIRE_STRUCT(SignInFailure, stage, error, fixes, callback);
PATCHBAY_WIRE_STRUCT(SignInReport, failure, warning);
PATCHBAY_WIRE_STRUCT(SignOutReport, wasSignedIn, revoked, warning);
PATCHBAY_WIRE_STRUCT(DeviceCode, code, address, link, lifetime);
PATCHBAY_WIRE_STRUCT(OAuthChange, clientId, clientSecret, clientName, redirectHost, redirectPort, assumesPkce);
PATCHBAY_WIRE_STRUCT(SignIn, server, method, registerAfresh, omitsOfflineAccess);
PATCHBAY_WIRE_STRUCT(SignOut, server);
PATCHBAY_WIRE_STRUCT(ChangeOAuth, server, change);

PATCHBAY_WIRE_ENUM(InputAnswer::Action, Accept, Decline, Cancel);
PATCHBAY_WIRE_STRUCT(PortQuestion, host, port, exact);
PATCHBAY_WIRE_STRUCT(PortAnswer, port, error);
PATCHBAY_WIRE_STRUCT(CallbackQuestion, link, callback, fixes);
PATCHBAY_WIRE_STRUCT(CallbackAnswer, query);
PATCHBAY_WIRE_STRUCT(AgentQuestion, method, params);
PATCHBAY_WIRE_STRUCT(AgentAnswer, json, isError);
PATCHBAY_WIRE_STRUCT(ApprovalQuestion, server, tool, agent, arguments);
PATCHBAY_WIRE_STRUCT(ApprovalAnswer, approved);
PATCHBAY_WIRE_STRUCT(InputQuestion, message, schema, link, server, wantsModel);
PATCHBAY_WIRE_STRUCT(InputAnswer, action, content);
PATCHBAY_WIRE_STRUCT(Question, id, patience, topic);
PATCHBAY_WIRE_STRUCT(AnswerQuestion, id, answer);
PATCHBAY_WIRE_STRUCT(QuestionClosed, id);
PATCHBAY_WIRE_STRUCT(AttendQuestions);

PATCHBAY_WIRE_STRUCT(Notification, server, method, params);
PATCHBAY_WIRE_STRUCT(AttachAgent, agent, servers, watchedResources, roots);
PATCHBAY_WIRE_STRUCT(AgentTerms, id, name, isStateless, capabilities, logLevel, mirroredArguments);
PATCHBAY_WIRE_STRUCT(ForwardRequest, server, method, tool, params, terms, masksSecrets);
PATCHBAY_WIRE_STRUCT(ToolDefinition, name, json);
PATCHBAY_WIRE_STRUCT(ReadExposedTools, server);
PATCHBAY_WIRE_STRUCT(AcceptTools, server, tools, revision);
PATCHBAY_WIRE_STRUCT(ReadEndpointToken);
PATCHBAY_WIRE_STRUCT(AwaitLastClient);

PATCHBAY_WIRE_ENUM(CallOutcome, Succeeded, ToolError, InputRequired, Refused, Failed, Cancelled);
PATCHBAY_WIRE_STRUCT(CallRecord, id, time, agent, server, tool, duration, outcome, cause);
PATCHBAY_WIRE_STRUCT(CallPayload, arguments, result);
PATCHBAY_WIRE_STRUCT(CallTally, calls, failures);
PATCHBAY_WIRE_STRUCT(Activity, calls, periods);
PATCHBAY_WIRE_STRUCT(ReadActivity, from, period, periods, search, onlyFailures);
PATCHBAY_WIRE_STRUCT(ReadCallPayload, id);
PATCHBAY_WIRE_STRUCT(ToolUse, server, tool, calls);
PATCHBAY_WIRE_STRUCT(CountCalls);

PATCHBAY_WIRE_ENUM(TrafficKind, Request, Notification, ServerRequest, ServerNotification, Http, SignIn);
PATCHBAY_WIRE_ENUM(TrafficOutcome, Delivered, Pending, Succeeded, Failed, Cancelled);
PATCHBAY_WIRE_STRUCT(TrafficEntry, number, time, kind, title, outcome, elapsed, request, reply, failure, isCut);
PATCHBAY_WIRE_STRUCT(TrafficPage, entries, oldestKept, revision);
PATCHBAY_WIRE_STRUCT(AwaitTraffic, server, revision);

PATCHBAY_WIRE_ENUM(Check, Config, MissingProgram, UnsetVariable, LiteralSecret, LooseMode, DeadRule, NameCollision,
                   UnfilteredDestructive, SignIn, Connection, DamagedFile);
PATCHBAY_WIRE_STRUCT(Finding, check, severity, server, problem, fix, oneClickFix);
PATCHBAY_WIRE_STRUCT(CheckUpReport, findings, system);
PATCHBAY_WIRE_STRUCT(CheckUp);
PATCHBAY_WIRE_STRUCT(MoveSecrets, server);
PATCHBAY_WIRE_STRUCT(FixEntry, server);
PATCHBAY_WIRE_STRUCT(TightenModes);

PATCHBAY_WIRE_ENUM(PastEdit::Standing, InForce, Superseded, Undone);
PATCHBAY_WIRE_STRUCT(PastEdit, id, time, server, summary, standing, diff, variables);
PATCHBAY_WIRE_STRUCT(ReadPastEdits);
PATCHBAY_WIRE_STRUCT(UndoPastEdit, id);

namespace {

template<typename T>
T readAs(const Json &json)
{
    T value{};
    read(json, value);
    return value;
}

} // namespace

std::string methodOf(const Command &command)
{
    return std::visit([]<typename C>(const C &) { return Layout<C>::typeName; }, command);
}

Json paramsOf(const Command &command)
{
    return std::visit([](const auto &held) { return write(held); }, command);
}

std::optional<Command> readCommand(const std::string &method, const Json &params)
{
    using Reader = Command (*)(const Json &);
    static const std::map<std::string, Reader> readers = [] {
        std::map<std::string, Reader> all;
        forEachAlternative(std::type_identity<Command>(), [&]<typename C>(const C &) {
            all[Layout<C>::typeName] = [](const Json &json) { return Command(readAs<C>(json)); };
        });
        return all;
    }();
    const auto reader = readers.find(method);
    return reader == readers.end() ? std::nullopt : std::optional(reader->second(params));
}

Json toJson(const Reply &reply)
{
    return std::visit([](const auto &held) { return write(held); }, reply);
}

ReplyReader replyReaderFor(const Command &command)
{
    return std::visit(
        []<typename C>(const C &) -> ReplyReader {
            return [](const Json &result) { return Reply(readAs<typename C::Reply>(result)); };
        },
        command);
}

Json toJson(const Error &error)
{
    return write(error);
}

Error readError(const Json &json)
{
    return readAs<Error>(json);
}

Json toJson(const Progress &progress)
{
    return write(progress);
}

std::optional<Progress> readProgress(const Json &json)
{
    bool isKnown = false;
    forEachAlternative(std::type_identity<Progress>(),
                       [&]<typename Held>(const Held &) { isKnown |= json.contains(Layout<Held>::typeName); });
    return isKnown ? std::optional(readAs<Progress>(json)) : std::nullopt;
}

Json toJson(const EngineLink &link)
{
    return {{"kind", write(link.kind)},
            {"program", link.program},
            {"version", link.version},
            {"process", link.process},
            {"problem", write(link.problem)}};
}

EngineLink readLink(const Json &json)
{
    return {readAs<EngineLink::Kind>(member(json, "kind")), textOf(member(json, "program")),
            textOf(member(json, "version")), readAs<qint64>(member(json, "process")),
            readAs<Message>(member(json, "problem"))};
}

Json toJson(const HostUpdate &update)
{
    return write(update);
}

HostUpdate readUpdate(const Json &json)
{
    return readAs<HostUpdate>(json);
}

} // namespace patchbay::wire
