#include "core/engine/config/configstore.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/base/workerpool.h"
#include "core/config/edit/toplevelkeys.h"
#include "core/config/env/dotenv.h"
#include "core/config/env/environment.h"
#include "core/platform/childprocess.h"
#include "core/platform/operatingsystem.h"

#include <QDeadlineTimer>
#include <QSet>

namespace patchbay {

namespace {

/// Runs the config's `secrets.command`, and reads the variables that it prints. It blocks for a few seconds at most.
/// No error quotes its output.
Result<Variables> runSecretsCommand(const Environment &environment)
{
    constexpr std::chrono::seconds timeout(3); // As in Hermes.
    Variables variables = environment.process;
    variables.insert(environment.dotEnv);
    variables.insert("PATH", environment.inheritedByChild().value("PATH"));

    ProcessSpec spec = shellCommand(environment.secretSources.command, variables);
    spec.workingDirectory = environment.userHome();
    ChildProcess shell;
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.setStandardErrorFile(QProcess::nullDevice());
    shell.launch(spec);
    const QDeadlineTimer deadline(timeout);
    while (shell.bytesAvailable() <= limits::mebibyte && !deadline.hasExpired()
           && shell.waitForReadyRead(int(deadline.remainingTime()))) {
    }

    Message failure;
    if (shell.bytesAvailable() > limits::mebibyte)
        failure = Message::tr("“secrets.command” printed more than the limit of 1 MiB.");
    else if (shell.state() != QProcess::NotRunning && !shell.waitForFinished(int(deadline.remainingTime())))
        failure = Message::tr("“secrets.command” did not end within %1 s.").arg(qint64(timeout.count()));
    else if (shell.error() == QProcess::FailedToStart || shell.exitStatus() != QProcess::NormalExit
             || shell.exitCode() != 0)
        failure = Message::tr("“secrets.command” failed, with exit code %1.").arg(shell.exitCode());
    else
        return parseDotEnv(shell.readAll()).variables;

    return Error{ErrorKind::BadInput, Message::tr("%1 Try it in a terminal, then press Reload.").arg(failure)};
}

Result<EditReceipt> receiptOf(const Result<EditHistory::Step> &step)
{
    return step ? Result<EditReceipt>(step->receipt) : step.error();
}

Callback<EditReceipt> withoutReceipt(Callback<Done> done)
{
    return [done = std::move(done)](const Result<EditReceipt> &edit) { done(edit ? Status(Done{}) : edit.error()); };
}

} // namespace

ConfigStore::ConfigStore(Home home, Environment environment, Clock &clock)
    : m_home(std::move(home))
    , m_environment(std::move(environment))
    , m_watcher(QStringList{m_home.configFile(), m_home.dotEnvFile(), settingsFileOf(m_home), m_home.profilesFolder()}
                    + AccessPolicy::filesIn(m_home.ownFolder()),
                clock)
{
    m_loaded.contents.environment = m_environment;
    connect(&m_watcher, &FileWatcher::changed, this, &ConfigStore::reread);
    reread();
}

void ConfigStore::reread()
{
    if (m_operations.size() < 2) // Any operation that has yet to start will read the files anyway.
        enqueue({});
}

void ConfigStore::writeOwnFile(std::function<Status()> write, Callback<Done> done)
{
    const auto work = [write = std::move(write)](const HomeEditor &) {
        const Status written = write();
        return written ? Result<Step>(Step()) : written.error();
    };
    enqueue({.kind = Operation::Kind::OwnFile, .done = withoutReceipt(std::move(done)), .work = work});
}

ConfigStatus ConfigStore::status() const
{
    ConfigStatus status{m_home.configFile(), m_home.configFile(), m_home.profile, m_hasRead, m_loaded.exists, m_error,
                        config().problems};
    if (const QString userHome = m_environment.userHome(); status.file.startsWith(userHome + u'/'))
        status.shortFile = u'~' + status.file.sliced(userHome.size());
    for (const ServerEntry &entry : config().servers)
        status.serverNames.append(entry.name);
    status.system = currentSystem();
    status.undoable = m_undoable;
    status.redoable = m_redoable;
    status.topLevelValues = maskedTopLevelValues(contents().root);
    if (m_settingsError)
        status.problems.append({Problem::Severity::Warning, 0, m_settingsError->message});
    status.settings = m_settings;
    status.agents = m_access.maskedConfig();
    status.tokenDigests = m_access.tokenDigests();
    status.stopsLocalServers = m_settings.get<bool>("stop_local_servers");
    status.profiles = m_profiles;
    status.revision = m_revision;
    const SecretSources &sources = contents().environment.secretSources;
    status.secretsCommand = maskSecrets({}, sources.command);
    status.secretsCommandDigest = sources.commandDigest();
    status.runsSecretsCommand = sources.isCommandAllowed;
    return status;
}

void ConfigStore::setLoginShell(const Variables &variables)
{
    m_environment.loginShell = variables;
    m_shellAnswered = true;
    enqueue({});
}

void ConfigStore::borrowVariables(const QObject *client, const Variables &variables)
{
    const auto addMissing = [this](Variables offered) {
        offered.insert(m_environment.fromClients);
        offered.removeIf(
            [this](const Variables::iterator &each) { return m_environment.process.contains(each.key()); });
        m_environment.fromClients = offered;
    };
    m_clientVariables.insert(client, variables);
    addMissing(variables);
    connect(client, &QObject::destroyed, this, [this, client, addMissing] {
        QSet<QString> named;
        for (const ServerEntry &entry : config().servers)
            named.unite({entry.variables.begin(), entry.variables.end()});
        m_environment.fromClients.removeIf(
            [&](const Variables::iterator &each) { return !named.contains(each.key()); });
        m_clientVariables.remove(client);
        std::ranges::for_each(std::as_const(m_clientVariables), addMissing);
    });
}

void ConfigStore::reload(Callback<Done> done)
{
    enqueue({Operation::Kind::Reload, withoutReceipt(std::move(done))});
}

void ConfigStore::edit(const EditReceipt &receipt, EditPlanner plan, Callback<EditReceipt> done)
{
    editEntries(receipt, forOneEntry(std::move(plan)), std::move(done));
}

void ConfigStore::editEntries(const EditReceipt &receipt, EntriesPlanner plan, Callback<EditReceipt> done)
{
    const auto work = [receipt, plan = std::move(plan)](const HomeEditor &editor) {
        return editor.editConfig(receipt, plan);
    };
    enqueue({.kind = Operation::Kind::Edit, .done = std::move(done), .work = work});
}

void ConfigStore::editOutsideHistory(const Message &summary, std::function<Result<bool>(const ConfigFiles &)> work,
                                     Callback<EditReceipt> done)
{
    const auto step = [summary, work = std::move(work)](const HomeEditor &editor) -> Result<Step> {
        const Result<bool> changed = work(editor.files());
        if (!changed)
            return changed.error();
        return Step{.receipt = {.changed = *changed, .summary = summary, .isUndoable = false}};
    };
    enqueue({.kind = Operation::Kind::OwnFile, .done = std::move(done), .work = step});
}

void ConfigStore::editAgents(const EditReceipt &receipt, const QStringList &place, AgentsPlanner plan,
                             Callback<EditReceipt> done)
{
    const auto work = [receipt, place, plan = std::move(plan)](const HomeEditor &editor) {
        return editor.editAgents(receipt, place, plan);
    };
    enqueue({.kind = Operation::Kind::OwnFile, .done = std::move(done), .work = work});
}

void ConfigStore::replay(UndoDirection direction, std::optional<qint64> id, Callback<EditReceipt> done)
{
    const auto work = [direction, id](const HomeEditor &editor) { return editor.replay(direction, id); };
    enqueue({.kind = Operation::Kind::Edit, .done = std::move(done), .work = work});
}

void ConfigStore::enqueue(Operation operation)
{
    constexpr size_t maxOperations = 1000;
    if (operation.done && m_operations.size() >= maxOperations) {
        operation.done(
            Error{ErrorKind::OverLimit,
                  Message::tr("%1 edits are waiting to be saved. Try again in a moment.").arg(qint64(maxOperations))});
        return;
    }
    m_operations.push_back(std::move(operation));
    if (m_operations.size() == 1)
        runNext();
}

Result<ConfigStore::Loaded> ConfigStore::load(const ConfigFiles &files, const QString &allowedCommand,
                                              CommandRun command, EntryCache entries)
{
    const Result<ConfigFiles::State> state = files.read();
    if (!state)
        return state.error();
    ConfigContents contents = files.contentsOf(*state);
    Environment &environment = contents.environment;
    if (allowedCommand.isEmpty() || allowedCommand != environment.secretSources.commandDigest())
        command = {};
    else if (command.digest != allowedCommand)
        command = {allowedCommand, runSecretsCommand(environment)};
    environment.fromCommand = command.output ? *command.output : Variables();
    environment.secretSources.isCommandAllowed = !command.digest.isEmpty();

    Result<Config> config = readConfig(contents.root, environment, entries);
    if (!config)
        return files.locatedInConfig(config.error());
    if (!command.output)
        config->problems.append({Problem::Severity::Warning, 0, command.output.error().message});
    if (const QList<int> &lines = state->dotEnv.unreadableLines; !lines.isEmpty()) {
        config->problems.append(
            {Problem::Severity::Warning, 0,
             Message::tr("Line %1 of .env is ignored: it is not NAME=value in UTF-8, or a quote is not closed.")
                 .arg(lines.first())});
    }
    if (state->dotEnv.startsWithMarkedName) {
        config->problems.append(
            {Problem::Severity::Warning, 0,
             Message::tr(
                 "Hermes misses %1, because .env starts with a byte order mark. Save it as UTF-8 without one, or put a comment on its first line.")
                 .arg(state->dotEnv.assignments.first().first)});
    }
    return Loaded{state->exists, QByteArrayView(state->document->text).trimmed().isEmpty(),
                  contents,      std::move(*config),
                  command,       entries};
}

void ConfigStore::runNext()
{
    ConfigFiles guarded = files();
    if (m_operations.front().kind == Operation::Kind::Edit && !config().servers.isEmpty())
        guarded.refuseBlankConfig(blankFileError());
    const auto work = [home = m_home, files = guarded, edit = m_operations.front().work, former = m_settings,
                       access = m_access, entries = m_loaded.entries,
                       command =
                           m_operations.front().kind == Operation::Kind::Reload ? CommandRun() : m_loaded.command] {
        const auto edited = edit ? std::optional(edit(HomeEditor(files, home.ownFolder()))) : std::nullopt;
        const Result<Settings> settings = readSettings(home);
        const Result<Loaded> loaded =
            load(files, (settings ? *settings : former).get<QString>("allowed_secrets_command"), command, entries);
        const UndoStack stack(home.ownFolder());
        return Outcome{edited,
                       loaded,
                       settings,
                       profilesBeside(home),
                       files.lastParsed(),
                       AccessPolicy::read(home.ownFolder(), access),
                       stack.next(UndoDirection::Undo).summary,
                       stack.next(UndoDirection::Redo).summary};
    };
    runInPool(this, work, [this, withShell = m_shellAnswered](const Outcome &outcome) {
        m_knowsLoginShell = withShell;
        finishOperation(outcome);
    });
}

void ConfigStore::finishOperation(const Outcome &outcome)
{
    Q_ASSERT(!m_operations.empty());
    const Operation operation = m_operations.front();
    m_settingsError.reset();
    if (outcome.settings)
        m_settings = *outcome.settings;
    else
        m_settingsError = outcome.settings.error();
    m_profiles = outcome.profiles;
    m_parsed = outcome.parsed;
    m_undoable = outcome.undoable;
    m_redoable = outcome.redoable;
    m_revision += outcome.access.config() != m_access.config();
    m_access = outcome.access;
    const Config before = config();
    const bool hasEditedConfig = operation.kind != Operation::Kind::OwnFile && outcome.edit && *outcome.edit
                                 && std::holds_alternative<EditRecord>((*outcome.edit)->record);
    adopt(outcome.loaded, operation.kind == Operation::Kind::Reload || hasEditedConfig);
    Result<EditReceipt> reply = outcome.edit ? receiptOf(*outcome.edit)
                                : m_error    ? *m_error
                                             : Result<EditReceipt>(EditReceipt());
    if (reply && reply->changed)
        reply->warning = widenedPlatforms(before, config());
    emit changed();
    if (operation.done)
        operation.done(reply);

    m_operations.pop_front();
    if (m_operations.empty())
        emit becameIdle();
    else
        runNext();
}

void ConfigStore::adopt(const Result<Loaded> &loaded, bool acceptBlank)
{
    m_hasRead = true;
    m_error.reset();
    if (loaded && (!loaded->blank || acceptBlank || config().servers.isEmpty())) {
        m_revision += loaded->contents.root != contents().root
                      || loaded->contents.environment.dotEnv != contents().environment.dotEnv;
        m_loaded = *loaded;
        m_environment.fromCommand = contents().environment.fromCommand;
        return;
    }
    m_error = loaded ? blankFileError() : loaded.error();
    qCInfo(lcConfig) << "The config cannot be read, so its last good state stays in use."; // The cause may quote it.
    // The last good state may be older than the login shell's answer.
    if (m_knowsLoginShell && m_loaded.contents.environment.loginShell != m_environment.loginShell) {
        m_loaded.contents.environment.loginShell = m_environment.loginShell;
        m_loaded.config = *readConfig(contents().root, contents().environment);
    }
}

Error ConfigStore::blankFileError() const
{
    return {
        ErrorKind::BrokenConfig,
        Message::tr("%1 is empty or gone; another program may be writing it. If that is what you meant, press Reload.")
            .arg(m_home.configFile())};
}

} // namespace patchbay
