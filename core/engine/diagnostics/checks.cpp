#include "core/engine/diagnostics/checks.h"

#include "core/agents/endpointtokens.h"
#include "core/api/diagnosticsreport.h"
#include "core/base/logging.h"
#include "core/base/redactor.h"
#include "core/base/text.h"
#include "core/config/env/variableexpander.h"
#include "core/config/store/settingsfile.h"
#include "core/engine/diagnostics/dismissals.h"
#include "core/engine/diagnostics/toolchecks.h"
#include "core/engine/records/calldatabase.h"
#include "core/engine/tools/approvedtoolstore.h"
#include "core/mcp/transport/stdiotransport.h"
#include "core/platform/filesystem.h"
#include "core/sandbox/entrysandbox.h"

#include <QDir>
#include <QDirIterator>

namespace patchbay {

namespace {

using Severity = Problem::Severity;

QString someOf(const QStringList &names)
{
    constexpr qsizetype maxNames = 5;
    return excerpt(names.mid(0, maxNames).join(", "), 300) + (names.size() > maxNames ? ", …" : "");
}

/// Named by the variables that they would become.
QStringList literalSecretsOf(const HomeSnapshot &snapshot, const QString &server)
{
    const Result<EntryChange> move = planSecretMove(snapshot.contents, server);
    return move ? move->variables.keys() : QStringList();
}

/// The files and folders that give others more rights than they should have, each with what they may have.
QMap<QString, OthersMay> tooOpenFiles(const HomeSnapshot &snapshot)
{
    const Home &home = snapshot.home;
    const bool holdsSecrets = std::ranges::any_of(
        snapshot.config.serverNames, [&](const QString &name) { return !literalSecretsOf(snapshot, name).isEmpty(); });

    QMap<QString, OthersMay> files{{home.configFile(), holdsSecrets ? OthersMay::Nothing : OthersMay::Read},
                                   {home.dotEnvFile(), OthersMay::Nothing},
                                   {home.ownFolder(), OthersMay::Nothing}};
    for (QDirIterator tokens(home.tokenFolder(), {"*.json"}, QDir::Files); tokens.hasNext();)
        files.insert(tokens.next(), OthersMay::Nothing);
    files.removeIf([](const QMap<QString, OthersMay>::iterator &file) { return !isTooOpen(file.key(), *file); });
    return files;
}

class ServerCheck
{
public:
    ServerCheck(const HomeSnapshot &snapshot, const ServerEntry &entry, const ServerStatus &status)
        : m_snapshot(snapshot)
        , m_entry(entry)
        , m_status(status)
    {}

    QList<Finding> run()
    {
        checkEntry();
        if (const QStringList secrets = literalSecretsOf(m_snapshot, m_entry.name); !secrets.isEmpty()) {
            add(Check::LiteralSecret, Severity::Warning,
                Message::tr(
                    "A secret is stored as plain text in config.yaml, where a copy or a screenshot would leak it."),
                Message::tr("Move it to .env, as %1. Patchbay’s private backups of the config keep it for a while.")
                    .arg(someOf(secrets)));
            identifyBy(Message::verbatim(secrets.join(u'\n')));
        }
        const bool hasSandboxFault = m_entry.connection.sandbox && !m_entry.invalidity() && !checkItsSandbox();
        if (m_entry.enabled && !m_entry.invalidity() && !hasSandboxFault)
            checkConnection();
        if (m_status.tools.isKnown() && !m_status.tools.partial)
            checkRules();
        if (m_entry.enabled)
            checkDestructiveTools();
        return m_findings;
    }

private:
    void add(Check check, Severity severity, const Message &problem, const Message &fix,
             Problem::Fix oneClickFix = Problem::Fix::None)
    {
        m_findings.append({check, severity, m_entry.name, problem, fix, oneClickFix});
    }

    /// For the finding that was added last.
    void identifyBy(const Message &cause) { m_findings.last() = identifiedBy(cause, m_findings.last()); }

    void checkEntry()
    {
        VariableExpander expander(m_snapshot.contents.environment);
        expander.expand(m_snapshot.contents.root[serversKey][m_entry.name]);
        QSet<int> explained;
        QStringList unset;
        for (const VariableExpander::Reference &reference : expander.references()) {
            if (!reference.value && !reference.hasDefault) {
                explained.insert(reference.line);
                unset.append(reference.name);
            }
        }
        unset.removeDuplicates();
        const SecretSources &sources = m_snapshot.contents.environment.secretSources;
        for (const QString &name : std::as_const(unset))
            add(Check::UnsetVariable, m_entry.enabled ? Severity::Error : Severity::Warning,
                Message::tr("The variable %1 is not set.").arg(name),
                !sources.command.isEmpty() || !sources.vaults.isEmpty()
                    ? sources.adviceFor(name)
                    : Message::tr(
                          "Add the line %1=… to .env, beside the config. Or edit the server, and type the value in place of ${%1}.")
                          .arg(name),
                sources.awaitsConsent() ? Problem::Fix::AllowSecretsCommand : Problem::Fix::None);
        for (const Problem &problem : m_status.problems) {
            if (problem.severity == Severity::Note || explained.contains(problem.line))
                continue;
            add(Check::Config, problem.severity, problem.message(),
                Message::tr("Fix the server’s config in %1.").arg(m_snapshot.config.shortFile), problem.fix);
            identifyBy(problem.cause);
            m_findings.last().isOnlyForHermes = problem.isOnlyForHermes;
        }
    }

    /// False if it has added a finding.
    bool checkItsSandbox()
    {
        const ConnectionSettings &connection = m_entry.connection;
        const Severity severity = m_entry.enabled ? Severity::Error : Severity::Warning;
        if (const Result<QString> found = findWrapperProgram(connection); !found && m_snapshot.config.hasSandbox()) {
            add(Check::Sandbox, severity, found.error().message,
                Message::tr("Repairing it writes this installation’s path into the config."),
                Problem::Fix::RepairSandbox);
            return false;
        }
        const Status holds = m_entry.enabled ? checkSandbox(connection) : Done{};
        if (!holds) {
            Redactor redactor;
            for (const QString &secret : m_entry.secrets)
                redactor.add(secret);
            add(Check::Sandbox, severity, redactor.redact(holds.error().message),
                Message::tr("Until then the server does not start. The sandbox is in the server’s Settings tab."));
        }
        return bool(holds);
    }

    void checkConnection()
    {
        const SignInStatus &signIn = m_status.signIn;
        const Message signInFix =
            Message::tr("Sign in, in the window or with “patchbay-cli login %1”.").arg(m_entry.name);
        const bool endsSoon =
            signIn.signedIn && !signIn.renews && signIn.expiry && *signIn.expiry < m_snapshot.now.addDays(7);

        if (m_entry.connection.transport == TransportKind::Stdio && !serverProcess(m_entry.connection)) {
            add(Check::MissingProgram, Severity::Error,
                Message::tr("Its program cannot be started: %1").arg(m_status.target),
                m_status.error
                    ? m_status.error->message
                    : Message::tr("Install the program, or fix the server’s command and working directory."));
        } else if (m_status.wantsSignIn()) {
            add(Check::SignIn, Severity::Error,
                m_status.error ? m_status.error->message : Message::tr("Its calls need a sign-in, or another scope."),
                signInFix);
        } else if (m_status.error) {
            add(Check::Connection, Severity::Error, m_status.error->message,
                Message::tr(
                    "Read the server’s log, or use Test connection (“patchbay-cli probe”) to see which step fails."));
        } else if (endsSoon) {
            add(Check::SignIn, Severity::Warning,
                Message::tr("Its sign-in cannot renew itself, and ends at %1.")
                    .arg(signIn.expiry->toUTC().toString("yyyy-MM-dd HH:mm 'UTC'")),
                signInFix);
        }
    }

    void checkRules()
    {
        const QStringList &rules = m_status.filter.activeRules();
        const QList<qsizetype> matches = RuleSet(rules).countMatches(m_status.tools.knownTools().names);
        QStringList dead;
        for (qsizetype i = 0; i < rules.size(); ++i) {
            if (matches[i] == 0)
                dead.append(rules[i]);
        }
        if (!dead.isEmpty()) {
            add(Check::UnusedRule, Severity::Warning,
                Message::tr("These rules match none of its tools: %1").arg(someOf(dead)),
                Message::tr("Correct or remove them. A rule is a tool’s whole name or a pattern, and case matters."));
            identifyBy(Message::verbatim(dead.join(u'\n')));
        }
    }

    void checkDestructiveTools()
    {
        const ToolFilter &filter = m_status.filter;
        const auto totals = ExposureTotals::of(m_status.tools.tools, evaluateFilter(m_status.tools.tools, filter));
        if (filter.include || filter.untrusted || totals.ownExposed < totals.ownTools)
            return;
        QStringList destructive;
        for (const Tool &tool : m_status.tools.tools) {
            if (tool.effect == ToolEffect::Destructive && !tool.withheld)
                destructive.append(tool.name);
        }
        if (!destructive.isEmpty()) {
            add(Check::UnfilteredDestructive, Severity::Warning,
                Message::tr("No rule disables any of this server’s tools, so agents get the destructive ones too: %1")
                    .arg(someOf(destructive)),
                Message::tr("Disable those that no agent needs, or keep only the read-only tools."));
            destructive.sort();
            identifyBy(Message::verbatim(destructive.join(u'\n')));
        }
    }

    const HomeSnapshot &m_snapshot;
    const ServerEntry &m_entry;
    const ServerStatus &m_status;
    QList<Finding> m_findings;
};

/// One for each pair of servers, however many of their tools collide.
QList<Finding> nameCollisions(const HomeSnapshot &snapshot)
{
    QHash<QString, std::pair<QString, QString>> owners;
    QSet<std::pair<QString, QString>> reported;
    QList<Finding> findings;
    for (const auto &[entry, status] : snapshot.servers) {
        const QList<Verdict> verdicts = evaluateFilter(status.tools.tools, status.filter);
        for (qsizetype i = 0; entry.enabled && i < verdicts.size(); ++i) {
            const Tool &tool = status.tools.tools[i];
            if (!verdicts[i].exposed)
                continue;
            const auto owner = owners.constFind(tool.registeredName);
            if (owner == owners.cend()) {
                owners.insert(tool.registeredName, {entry.name, tool.name});
            } else if (!reported.contains({entry.name, owner->first})) {
                reported.insert({entry.name, owner->first});
                const Message problem = Message::tr("Its tool “%1”, and “%2” of “%3”, are both registered as %4.");
                findings.append({Check::NameCollision, Severity::Warning, entry.name,
                                 problem.arg(tool.name).arg(owner->second).arg(owner->first).arg(tool.registeredName),
                                 owner->first == entry.name
                                     ? Message::tr("Disable one of the two tools.")
                                     : Message::tr("Rename one of the two servers, or disable one of the tools.")});
            }
        }
    }
    return findings;
}

QList<Finding> damagedFiles(const HomeSnapshot &snapshot)
{
    QList<Finding> findings;
    const auto note = [&](const auto &outcome, const QString &server, const Message &fix) {
        if (!outcome)
            findings.append({Check::DamagedFile, Severity::Warning, server, outcome.error().message, fix});
    };
    const QString folder = snapshot.home.ownFolder();
    note(readSettings(snapshot.home), {},
         Message::tr("Correct the file in an editor, or delete it to go back to the defaults."));
    note(EndpointTokens(folder).check(), {}, Message::tr("Delete the file, and give your agents new tokens."));
    if (const Status history = CallDatabase(folder).check(); !history && history.error().kind != ErrorKind::Timeout)
        note(history, {}, Message::tr("Restore the file from a backup, or move it away."));
    for (const auto &[entry, status] : snapshot.servers)
        note(ApprovedToolStore(folder, entry.name, {}, false).check(), entry.name,
             Message::tr("Restore the file from a backup, or delete it to approve the tools as they are now."));
    return findings;
}

} // namespace

Diagnostics runChecks(const HomeSnapshot &snapshot)
{
    QList<Finding> findings = damagedFiles(snapshot);
    const Message correctFile = Message::tr("Correct %1 in an editor.").arg(snapshot.config.shortFile);
    if (snapshot.config.error)
        findings.append({Check::Config, Severity::Error, {}, snapshot.config.error->message, correctFile});
    for (const Problem &problem : snapshot.config.problems) {
        if (std::ranges::find(findings, problem.cause, &Finding::problem) == findings.end())
            findings.append(
                identifiedBy(problem.cause, {Check::Config, problem.severity, {}, problem.message(), correctFile}));
    }
    for (const QString &path : tooOpenFiles(snapshot).keys())
        findings.append({Check::OpenPermissions,
                         Severity::Warning,
                         {},
                         Message::tr("Other users of this machine have access to %1.").arg(path),
                         privacyAdvice(path)});
    for (const auto &[entry, status] : snapshot.servers)
        findings += ServerCheck(snapshot, entry, status).run();
    findings += nameCollisions(snapshot) + checkEnabledTools(snapshot) + snapshot.agentFindings;
    if (const Status marked = Dismissals(snapshot.home.ownFolder()).mark(findings); !marked)
        findings.append({.check = Check::DamagedFile,
                         .problem = marked.error().message,
                         .fix = Message::tr("Delete the file. The warnings that you dismissed are then shown again.")});

    std::ranges::stable_partition(findings, [](const Finding &finding) { return finding.severity == Severity::Error; });
    return {findings, describeSystem(), recentLogLines()};
}

Status restrictOpenFiles(const HomeSnapshot &snapshot)
{
    const QMap<QString, OthersMay> loose = tooOpenFiles(snapshot);
    for (const auto &[path, allowed] : loose.asKeyValueRange()) {
        if (Status restricted = restrictAccess(path, allowed); !restricted)
            return restricted;
    }
    return Done{};
}

} // namespace patchbay
