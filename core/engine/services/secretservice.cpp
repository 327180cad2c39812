#include "core/auth/grants/revocation.h"
#include "core/base/workerpool.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

void readVariables(const EngineContext &engine, const ReadVariables &, JobOf<QList<VariableInfo>> &job)
{
    // A variable is missing only once the login shell has been asked.
    engine.withUserEnvironment(job, [&engine, &job](const Environment &) {
        runInPool(&job, std::bind_front(listVariables, engine.config.contents()), job.finisher());
    });
}

void revealVariables(const EngineContext &engine, const RevealVariables &command, JobOf<NamedValues> &job)
{
    const Variables &dotEnv = engine.config.contents().environment.dotEnv;
    NamedValues values;
    for (const QString &name : command.names) {
        if (dotEnv.contains(name))
            values.append({name, dotEnv.value(name)});
    }
    job.finish(values);
}

void setVariables(const EngineContext &engine, const SetVariables &command, JobOf<EditReceipt> &job)
{
    QStringList names;
    for (const auto &[name, value] : command.values)
        names.append(name);
    const Message summary = command.replaces ? Message::tr("Replaced the value of %1") : Message::tr("Set %1");
    engine.config.edit(
        {.summary = summary.arg(names.join(", "))},
        [command](const ConfigContents &contents) { return planVariables(contents, command.values, command.replaces); },
        job.finisher());
}

void removeVariable(const EngineContext &engine, const RemoveVariable &command, JobOf<EditReceipt> &job)
{
    engine.config.edit(
        {.summary = Message::tr("Removed %1 from .env").arg(command.name)},
        [command](const ConfigContents &contents) { return planVariableRemoval(contents, command.name); },
        job.finisher());
}

/// A sign-in, as it was while its server was still in the config.
struct LeftSignIn
{
    AuthContext context;
    Redactor redactor;
};

/// Calls `done` when all are over, with what went wrong in the receipt's warning.
void revokeLeftSignIns(QObject *context, const QList<LeftSignIn> &signIns, const EditReceipt &receipt,
                       const Callback<EditReceipt> &done)
{
    struct Tally
    {
        EditReceipt receipt;
        qsizetype left;
    };
    const auto tally = std::make_shared<Tally>(Tally{receipt, signIns.size()});
    for (const LeftSignIn &signIn : signIns) {
        const Revocation *task = signIn.context.criticalTasks->keep(makeTask<Revocation>(signIn.context));
        Task::connect(task, &Revocation::finished, context, [tally, signIn, done](const Result<SignOutReport> &report) {
            const Message problem = report ? report->warning : report.error().message;
            const Message sentence = report && report->wasSignedIn ? Message::tr("Signed out of “%1”. %2")
                                                                   : Message::tr("Could not sign out of “%1”. %2");
            if (Message &warning = tally->receipt.warning; !problem.isEmpty()) {
                const Message added = sentence.arg(signIn.context.server).arg(signIn.redactor.redact(problem));
                warning = warning.isEmpty() ? added : Message::tr("%1 %2").arg(warning).arg(added);
            }
            if (--tally->left == 0)
                done(tally->receipt);
        });
    }
}

void removeServersNow(const EngineContext &engine, const RemoveServers &command, JobOf<EditReceipt> &job)
{
    QList<LeftSignIn> signIns;
    for (const QString &name : command.signsOut ? command.servers : QStringList()) {
        if (const Result<Supervisor *> server = engine.servers.find(name); server && (*server)->account())
            signIns.append({(*server)->account()->context(), (*server)->redactor()});
    }
    const Message summary = command.servers.size() == 1 ? Message::tr("Removed %1").arg(command.servers.first())
                                                        : Message::tr("Removed %1 servers").arg(command.servers.size());
    engine.config.editEntries(
        {.summary = summary},
        [command](const ConfigContents &contents) {
            return planServersRemoval(contents, command.servers, command.variables);
        },
        [&engine, signIns, done = job.finisher()](const Result<EditReceipt> &receipt) {
            if (receipt && !signIns.isEmpty())
                revokeLeftSignIns(&engine.accounts, signIns, *receipt, done);
            else
                done(receipt);
        });
}

void removeServers(const EngineContext &engine, const RemoveServers &command, JobOf<EditReceipt> &job)
{
    if (!command.signsOut || engine.config.knowsLoginShell()) {
        removeServersNow(engine, command, job);
        return;
    }
    // The way to the provider may be a proxy that only the login shell names.
    engine.withUserEnvironment(
        job, [&engine, &job, command](const Environment &) { removeServersNow(engine, command, job); });
}

} // namespace

void addSecretService(Handlers &handlers)
{
    handlers.add(readVariables, revealVariables, setVariables, removeVariable, removeServers);
}

} // namespace patchbay
