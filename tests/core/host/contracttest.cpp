#include "core/engine/clients/job.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "tests/support/hostdriver.h"
#include "tests/support/mockregistry.h"

#include <set>

using namespace patchbay;
using namespace patchbay::test;

namespace {

template<typename C, typename T>
constexpr bool canFinishWith = requires(JobOf<typename C::Reply> &job, T reply) { job.finish(reply); };

static_assert(canFinishWith<SwitchServer, EditReceipt> && canFinishWith<SwitchServer, Error>);
static_assert(!canFinishWith<SwitchServer, Done> && !canFinishWith<ReadEndpointToken, EditReceipt>);

} // namespace

/// What every Host does alike. It runs in this process, over the socket and through ssh.
class ContractTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_driver.reset();
        m_box.emplace();
        m_box->writeServers(fixtureEntry("a", {m_box->journalOption()}, "env: {API_KEY: hush-hush}"));
        VERIFY_OK(m_driver.emplace(*m_box).connection("a"));
    }

    void reportsOnServers()
    {
        VERIFY_OK(ask(AwaitConfig{}));
        VERIFY_OK(ask(LoadCachedTools{"a"}));
        VERIFY_ERROR(ask(AwaitServers{{"b"}}), UnknownName, "“b”");
        QCOMPARE(m_driver->status("a").tools.tools.size(), 7);
        QVERIFY(!ask(DescribeTool{"a", "echo"})->schema.isEmpty());
        QCOMPARE(ask(ReadLog{"a"})->first().number, 1U);
        VERIFY_HAS(*ask(ReadStoredLog{"a"}), "stdio.mjs");
        QCOMPARE(ask(AwaitTraffic{"a"})->entries.first().title, "initialize");
        QCOMPARE(ask(ProbeServer{"a"})->steps.last().stage, Stage::Tools);
        QCOMPARE(ask(ProbeDraft{{{}, {.name = "b", .command = "no-such-program"}}})->failure->kind,
                 ErrorKind::CannotStart);

        const qint64 pid = m_driver->pid("a");
        VERIFY_OK(ask(Reload{}));
        VERIFY_OK(ask(Reconnect{}));
        VERIFY_OK(ask(ReplaceEngine{}));
        QCOMPARE(m_driver->pid("a"), pid);
        VERIFY_OK(ask(RestartServer{"a"}));
        QVERIFY(m_driver->pid("a") != pid);
    }

    void redoesAChangeOfATopLevelKey()
    {
        VERIFY_OK(ask(ChangeTopLevelKey{"secrets.command.command", "vault --token=planted-1234"}));
        VERIFY_LACKS(m_driver->host.config().topLevelValues->first().second, "planted");
        VERIFY_OK(ask(UndoEdit{}));
        QCOMPARE(m_driver->host.config().redoable.toString(), "Changed secrets.command.command");
        VERIFY_OK(ask(RedoEdit{}));
        VERIFY_OK(ask(UndoEdit{}));
        VERIFY_OK(ask(RedoPastEdit{ask(ReadPastEdits{})->first().id}));
        QCOMPARE(*ask(RevealSecretsCommand{}), "vault --token=planted-1234");
    }

    void listsAProfileBeforeItsReply()
    {
        const Host &host = m_driver->host;
        VERIFY_OK(ask(CreateProfile{"work"}));
        QCOMPARE(host.config().profiles, (QStringList{"default", "work"}));
        VERIFY_OK(ask(CheckProfile{"work"}));
        VERIFY_OK(ask(RenameProfile{"work", "play"}));
        QCOMPARE(host.config().profiles, (QStringList{"default", "play"}));
        VERIFY_ERROR(ask(DeleteProfile{"work"}), UnknownName, "work");
        SKIP_ON_WINDOWS("the Recycle Bin");
        VERIFY_OK(ask(DeleteProfile{"play"}));
        QCOMPARE(host.config().profiles, QStringList{"default"});
    }

    void showsAnEditsEffectBeforeItsReply()
    {
        const QByteArray original = m_box->config();
        const Host &host = m_driver->host;
        QVERIFY(ask(ChangeFilter{"a", {{FilterChange::Action::Hide, {"say"}}}})->filterChanged);
        QCOMPARE(host.server("a")->filter.exclude, QStringList{"say"});
        QVERIFY(ask(SwitchServer{"a", false})->changed);
        QCOMPARE(host.server("a")->state, ServerState::Off);
        VERIFY_OK(ask(UndoEdit{}));
        const QList<PastEdit> edits = *ask(ReadPastEdits{});
        QCOMPARE(edits.first().state, PastEdit::State::Undone);
        VERIFY_OK(ask(UndoPastEdit{edits.last().id}));
        QCOMPARE(m_box->config(), original);

        const ChangeFilter disableSay{"a", {{FilterChange::Action::Hide, {"say"}}}};
        VERIFY_ERROR(ask(ChangeFilters{{disableSay, disableSay}}), BadInput, "twice");
        VERIFY_ERROR(ask(ChangeFilters{{disableSay, {"nonesuch", {}}}}), UnknownName, "nonesuch");
        QCOMPARE(m_box->config(), original);
        QVERIFY(ask(ChangeFilters{{disableSay}})->filterChanged);
        VERIFY_OK(ask(UndoEdit{}));

        const DraftEdit added{{}, {.name = "b", .transport = TransportKind::Http, .url = "http://127.0.0.1:1/mcp"}};
        QCOMPARE(ask(PreviewDraft{added})->target, added.draft.url);
        VERIFY_OK(ask(SaveServer{added}));
        QCOMPARE(host.config().serverNames, (QStringList{"a", "b"}));
        QVERIFY(!ask(SwitchServers{{"a", "nobody"}, false}));
        QVERIFY(host.server("a")->enabled);
        VERIFY_OK(ask(SwitchServers{{"a", "b"}, false}));
        QVERIFY(!host.server("a")->enabled && !host.server("b")->enabled);
        VERIFY_OK(ask(UndoEdit{}));
        QVERIFY(host.server("a")->enabled && host.server("b")->enabled);
        VERIFY_OK(ask(ChangeOAuth{"b", {.clientId = "mine"}}));
        QVERIFY(host.server("b")->signIn.declared);
        VERIFY_OK(ask(RemoveServer{"b"}));
        QVERIFY(!host.server("b"));

        VERIFY_OK(ask(ChangeSettings{
            Settings().with("endpoint_port", quint16(7555)).with("allowed_secrets_command", QString("x"))}));
        QCOMPARE(host.settings().get<quint16>("endpoint_port"), 7555);
        QCOMPARE(host.settings().get<QString>("allowed_secrets_command"), "x");
        VERIFY_ERROR(ask(ChangeSettings{Settings().with("endpoint_port", quint16(0))}), File, "endpoint_port");
        QCOMPARE(host.settings().get<quint16>("endpoint_port"), 7555);
    }

    void editsSingleKeys()
    {
        m_box->writeServers(fixtureEntry("a", {}, "lazzy: true"));
        VERIFY_OK(ask(Reload{}));
        QVERIFY(ask(ChangeEntryKey{"a", "timeout", "30"})->changed);
        QCOMPARE(m_driver->status("a").badges.value(0).toEnglish(), "Timeout 30 s");
        VERIFY_ERROR(ask(ChangeEntryKey{"a", "timeout", "soon"}), BadInput, "“timeout”");
        VERIFY_ERROR(ask(ChangeEntryKey{"a", "command", "sh"}), UnknownName, "“command”");
        const KeyReport report = *ask(ReadEntryKeys{"a"});
        QCOMPARE(std::ranges::count(report.keys, "30", &KeyState::text), 1);
        QVERIFY(ask(RemoveEntryKey{"a", report.strays.value(0).steps})->changed);
        VERIFY_LACKS(m_box->config(), "lazzy");
        VERIFY_ERROR(ask(ReadEntryKeys{"b"}), UnknownName, "“b”");
    }

    void keepsSecretsUnlessAsked()
    {
        VERIFY_LACKS(ask(ReadDraft{"a"})->environment.first().second, "hush");
        QCOMPARE(ask(ReadDraft{"a", true})->environment.first().second, "hush-hush");
        VERIFY_HAS(*ask(ExportEntry{"a"}), "<secret>");
        QCOMPARE(ask(ReadEndpointToken{})->size(), 64);

        QCOMPARE(std::ranges::count(ask(RunDiagnostics{})->findings, Check::LiteralSecret, &Finding::check), 1);
        VERIFY_ERROR(ask(DismissFindings{{QString()}}), BadInput, "warning");
        QVERIFY(ask(MoveSecrets{"a"})->changed);
        QVERIFY(!ask(FixEntry{"a"})->changed);
        VERIFY_OK(ask(RestrictPermissions{}));
        QCOMPARE(std::ranges::count(ask(RunDiagnostics{})->findings, Check::LiteralSecret, &Finding::check), 0);
        VERIFY_ERROR(ask(SignIn{"a"}), InvalidEntry, "“a”");
        VERIFY_ERROR(ask(SignOut{"a"}), InvalidEntry, "“a”");
    }

    void editsVariablesAndTheServersThatUseThem()
    {
        QVERIFY(ask(SetVariables{{{"ONE", "hush-1"}, {"TWO", "hush-2"}}})->changed);
        const EntryDraft original = *ask(ReadDraft{"a"});
        EntryDraft copy = original;
        copy.name = "b";
        copy.environment = {{"GIVEN", "${ONE}"}, {"OTHER", "${UNSET}"}};
        QVERIFY(ask(DuplicateServer{{original, copy}})->changed);
        AWAIT_EQUAL(m_driver->status("b").remedy(), Remedy::SetVariables);
        QCOMPARE(m_driver->status("b").unsetVariables, QStringList{"UNSET"});
        QVERIFY(ask(SaveServerAndVariables{{copy, copy}, {{"ONE", "hush-3"}}})->changed);
        QCOMPARE(*ask(RevealVariables{{"ONE", "PATH"}}), (NamedValues{{"ONE", "hush-3"}}));
        QCOMPARE(ask(ReadVariables{})->first(), (VariableInfo{"ONE", VariableInfo::Source::DotEnv, {"b"}}));
        QVERIFY(ask(RemoveVariable{"TWO"})->changed);
        VERIFY_ERROR(ask(RemoveVariable{"TWO"}), UnknownName, "TWO");
        QVERIFY(ask(RemoveServers{{"a", "b"}, {"ONE"}, true})->changed);
        QVERIFY(ask(ReadVariables{})->isEmpty());
        QCOMPARE(ask(ListFolders{"~/.hermes", true})->files.first(), ".env");
    }

    void carriesCallsAndRecordsThem()
    {
        VERIFY_OK(ask(ChangeSettings{Settings().with("keep_payloads", true)}));
        VERIFY_HAS(ask(CallTool{"a", "echo", "{\"word\": \"中文\"}"})->json, "中文");
        QVERIFY(!ask(ForwardRequest{"a", "made/up"})->refusal.isEmpty());
        QCOMPARE(ask(ReadExposedTools{"a"})->size(), 7);
        VERIFY_ERROR(ask(AcceptTools{"a", {}, 1}), EditRefused, "“a”");
        VERIFY_ERROR(ask(AnswerQuestion{99, ApprovalAnswer{true}}), BadInput, "waiting");

        AWAIT_EQUAL(ask(CountCalls{})->size(), 1);
        const CallRecord call = ask(ReadActivity{QDateTime::currentDateTimeUtc().addSecs(-3600)})->calls.at(0);
        QCOMPARE(call.outcome, CallOutcome::Succeeded);
        VERIFY_HAS(ask(ReadCallPayload{call.id})->arguments, "中文");
        QCOMPARE(ask(QueryActivity{.scope = {call.time}, .grouping = CallGrouping::ByAgent})->totals.at(0).agent,
                 "test");
        QVERIFY(!ask(ReadToolUsage{})->reach);
    }

    void reportsProgressAndEndsWhatIsCancelled()
    {
        std::optional<ErrorKind> outcome;
        int steps = 0;
        Request *call =
            send(CallTool{"a", "wait"}, [&](const Result<CallResult> &result) { outcome = errorKind(result); });
        connect(call, &Request::progressed, this, [&] { ++steps; });
        AWAIT(steps > 0);
        call->interrupt();
        AWAIT_EQUAL(outcome, ErrorKind::Cancelled);
        AWAIT_EQUAL(m_box->journal("method", "notifications/cancelled").size(), 1);

        int replies = 0;
        const auto count = [&](const Status &) { ++replies; };
        send(ReceiveQuestions{}, count)->cancel();
        send(AwaitLastClient{}, count)->cancel();
        Request *attachment = send(AttachAgent{{.id = "1", .name = "tester"}}, count);
        AWAIT_EQUAL(m_driver->host.agents().agents.size(), 1);
        attachment->cancel();
        AWAIT(m_driver->host.agents().agents.isEmpty());
        QCOMPARE(replies, 0);
    }

    void keepsSavedCalls()
    {
        const SavedCall call{"big", R"({"id":123456789012345678901234567890})"};
        QCOMPARE(*ask(SaveCall{"a", "echo", call}), QList{call});
        QCOMPARE(*ask(ReadSavedCalls{"a", "echo"}), QList{call});
        QVERIFY(ask(ReadSavedCalls{"a", "say"})->isEmpty());
        VERIFY_ERROR(ask(SaveCall{"b", "echo", call}), UnknownName, "“b”");
        QVERIFY(ask(DeleteSavedCall{"a", "echo", "big"})->isEmpty());
    }

    void carriesAnAgentsSession()
    {
        AWAIT(m_driver->host.link().hostsSessions);
        QByteArray kinds;
        QByteArray heard;
        Request *session = send(OpenSession{}, [](const Status &) {});
        connect(session, &Request::framed, this, [&](const SessionFrame &frame) {
            kinds += char(frame.kind);
            heard = frame.bytes.toByteArray();
        });
        AWAIT_EQUAL(kinds, "o");
        session->send({SessionFrame::Kind::Message, 1, dumpJson(rpc::request(7, "initialize", Json::object()))});
        AWAIT_EQUAL(kinds, "okr");
        session->send(
            {SessionFrame::Kind::Message, 2,
             dumpJson(rpc::request(8, "tools/call", {{"name", "a__echo"}, {"arguments", {{"word", "中文"}}}}))});
        AWAIT_HAS(heard, "中文");
        AWAIT_EQUAL(m_driver->host.agents().agents.size(), 1);
        session->cancel();
        AWAIT(m_driver->host.agents().agents.isEmpty());
    }

    void changesAccessAndOverrides()
    {
        QVERIFY(m_driver->host.link().enforcesAccess);
        QVERIFY(ask(ChangeAccess{"codex", {.readOnly = true, .ask = {"a:echo"}}})->changed);
        QVERIFY(m_driver->host.config().agents.accessOf("codex")->readOnly);
        QVERIFY(ask(ChangeOverride{"a", "echo", {.name = "repeat"}})->changed);
        const Result<AgentTools> tools = ask(ReadAgentTools{"codex"});
        QCOMPARE(tools->callable.size(), 2);
        QVERIFY(tools->callable[0].exposedName == "a__repeat" && tools->callable[0].asks);
        QCOMPARE(ask(SearchTools{.query = "process", .agent = "codex"})->first().tool.name, "get_process");
        QVERIFY(ask(ReadAgentToken{"codex"})->size() >= 32);
        QVERIFY(*ask(RevokeToken{"codex"}));
        QVERIFY(!*ask(RevokeToken{"codex"}));
        QVERIFY(ask(RemoveAccess{"codex"})->changed);
        VERIFY_ERROR(ask(ReadAgentTools{"codex"}), UnknownName, "“codex”");
        VERIFY_OK(ask(UndoEdit{}));
        VERIFY_OK(ask(ReadAgentTools{"codex"}));
    }

    void connectsAnAgentAndImportsItsServers()
    {
        m_box->write(".codex/config.toml", "[mcp_servers.theirs]\ncommand = 'theirs'\nenabled = false\n");
        QCOMPARE(ask(FindAgents{})->agents.size(), knownAgents().size());
        const FoundServer found = ask(FindServers{})->servers.value(0);
        QVERIFY(ask(ImportServers{{{{.draft = {"imported"}}, found.id}}})->changed);
        VERIFY_HAS(ask(PreviewConnect{"codex", true})->servers.value(0).outcome.toString(), "“imported”");
        QVERIFY(!ask(ConnectAgent{"codex"})->isUndoable);
        VERIFY_HAS(ask(PreviewDisconnect{"codex"})->diff.join(u'\n'), "- [mcp_servers.patchbay]");
        QVERIFY(ask(DisconnectAgent{"codex"})->changed);
    }

    void installsFromARegistry()
    {
        const MockRegistry registry(
            *m_box, "[{'name': 'io.ada/notes', 'packages': [{'registryType': 'npm', 'identifier': 'notes',"
                    "'environmentVariables': [{'name': 'KEY', 'isRequired': true}]}]}]");
        fakeNode(*m_box);
        VERIFY_OK(ask(Reload{}));
        const Result<CatalogEntry> entry = ask(ReadRegistryEntry{"io.ada/notes", registry.url()});
        VERIFY_OK(entry);
        QCOMPARE(ask(SearchRegistry{"notes", {}, registry.url()})->entries, QList{*entry});
        QCOMPARE(ask(CheckRuntime{entry->runtime})->version, "22.1.0");
        QCOMPARE(ask(ListFolders{"~/bin/.."})->path, m_box->path());
        QVERIFY(ask(ListFolders{})->folders.contains("bin"));
        VERIFY_ERROR(ask(ListFolders{"~/absent"}), BadInput, "absent");

        QCOMPARE(ask(PreviewInstall{{*entry, "b"}}).error().detail, "KEY");
        const Installation installation{*entry, "b", {{"KEY", "hush"}}};
        QCOMPARE(ask(PreviewInstall{installation})->variables, QStringList{"MCP_B_KEY"});
        QVERIFY(ask(InstallServer{installation})->changed);
        VERIFY_OK(m_driver->connection("b"));
        VERIFY_HAS(m_box->read("npx"), "KEY=hush");
    }

    /// sandboxsectiontest has a sandbox that runs, on each kind of Host.
    void knowsWhatNoSandboxCanHold()
    {
        VERIFY_OK(ask(SaveServer{{.draft = {.name = "boxed", .command = "docker"}, .switchedOff = true}}));
        VERIFY_HAS(ask(CheckSandbox{"boxed"})->obstacle.toString(), "cannot confine docker");
        VERIFY_ERROR(ask(ChangeSandbox{"boxed"}), CannotStart, "cannot confine docker");
        VERIFY_ERROR(ask(ReinstallPackages{"boxed"}), BadInput, "no packages");
        VERIFY_ERROR(ask(DismissRefusedHost{"absent", "a.com"}), UnknownName, "“absent”");
    }

    /// Only after all of the above.
    void hasSentEveryCommand() { QCOMPARE(m_sent.size(), Command::size); }

    void cleanupTestCase() { m_driver.reset(); }

private:
    template<typename C>
    Result<typename C::Reply> ask(const C &command)
    {
        m_sent.insert(C::wireName);
        return m_driver->ask(command);
    }

    template<typename C>
    Request *send(const C &command, Callback<typename C::Reply> done)
    {
        m_sent.insert(C::wireName);
        return m_driver->host.send(command, this, std::move(done));
    }

    std::optional<TestHome> m_box;
    std::optional<HostDriver> m_driver;
    std::set<std::string> m_sent;
};

PATCHBAY_TEST(ContractTest)
#include "contracttest.moc"
