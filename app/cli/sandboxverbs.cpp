#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "core/sandbox/sandboxedserver.h"

#include <QDir>

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace patchbay::verbs {

namespace {

/// A path that was typed in a shell means the shell's directory, which says nothing about another machine.
QStringList foldersOf(const QCommandLineParser &options, const QString &name)
{
    QStringList folders = options.values(name);
    for (QString &folder : folders) {
        if (!options.isSet("host") && !folder.isEmpty() && !folder.startsWith(u'~') && !folder.startsWith("${"))
            folder = QDir::cleanPath(QDir::current().absoluteFilePath(folder));
    }
    return folders;
}

Result<SandboxChange> sandboxChangeOf(const QCommandLineParser &options)
{
    SandboxChange change{foldersOf(options, "read"), foldersOf(options, "write"), options.values("allow"),
                         options.values("drop")};
    const bool anyHost = options.isSet("any-host");
    const bool listedHosts = options.isSet("listed-hosts");
    change.turnsOff = options.isSet("off");
    if (anyHost || listedHosts)
        change.anyHost = anyHost;
    if (anyHost && listedHosts)
        return Error{ErrorKind::BadInput, Message::tr("Give either --any-host or --listed-hosts.")};
    const bool changesGrants = change.anyHost || !(change.read + change.write + change.allow + change.drop).isEmpty();
    if (int(changesGrants) + int(change.turnsOff) + int(options.isSet("reinstall")) > 1)
        return Error{ErrorKind::BadInput,
                     Message::tr("--off and --reinstall each go alone, without folders or hosts.")};
    for (QString &grant : change.drop) {
        if (!options.isSet("host") && !grant.isEmpty() && QFileInfo(grant).isDir())
            grant = QDir::current().absoluteFilePath(grant);
    }
    return change;
}

void reportSandbox(Invocation &run, const EditReceipt &receipt, const SandboxReport &report)
{
    const ServerStatus *server = run.host().server(run.operands().first());
    const std::optional<SandboxPolicy> policy = server ? server->sandbox : std::nullopt;
    const auto listed = [](const QStringList &items) { return std::vector<QString>(items.begin(), items.end()); };
    if (run.wantsJson()) {
        console::printJson(Json{{"changed", receipt.changed},
                                {"sandbox", policy ? Json{{"read", listed(policy->read)},
                                                          {"write", listed(policy->write)},
                                                          {"hosts", listed(policy->hosts)},
                                                          {"anyHost", policy->anyHost}}
                                                   : Json()}});
    } else {
        run.print(receipt);
        if (policy)
            console::print(describeSandbox(*policy).toString());
    }
    for (const Problem &problem : server ? server->problems : QList<Problem>())
        console::note(server->name + ": " + problem.message().toString());
    if (policy && !report.obstacle.isEmpty())
        console::note(report.obstacle.toString());
    for (const QString &folder : policy ? report.ungrantedFolders : QStringList())
        console::note(
            Invocation::tr("It cannot see the folder %1. If it needs that folder, grant it with --read or --write.")
                .arg(folder));
    for (const QString &host : server ? server->refusedHosts : QStringList())
        console::note(Invocation::tr("It was blocked from %1. To allow that, add --allow %1.").arg(host));
    if (receipt.changed && !run.wantsJson())
        console::note(Invocation::tr("If Hermes is running, enter /reload-mcp there to apply the change."));
    if (!receipt.warning.isEmpty())
        console::note(receipt.warning.toString());
    run.finish();
}

} // namespace

void sandbox(Invocation &run)
{
    const QString name = run.operands().first();
    const Result<SandboxChange> change = sandboxChangeOf(run.options());
    if (!change) {
        run.fail(change.error());
    } else if (run.options().isSet("reinstall")) {
        run.then(ReinstallPackages{name}, [&run](Done) {
            run.finishWith({{"changed", true}},
                           Invocation::tr("Its packages are installed again when it next starts."));
        });
    } else {
        run.then(ChangeSandbox{name, *change}, [&run, name](const EditReceipt &receipt) {
            run.then(CheckSandbox{name}, std::bind_front(reportSandbox, std::ref(run), receipt));
        });
    }
}

void sandboxExec(const QCommandLineParser &options, const Variables &process)
{
    const SandboxWrapper wrapper{.policy = {foldersOf(options, "read"), foldersOf(options, "write"),
                                            options.values("allow"), options.isSet("any-host")},
                                 .variables = options.values("env"),
                                 .home = options.value("home"),
                                 .id = options.value("id")};
    const QStringList words = options.positionalArguments().sliced(1);
    const Result<SandboxedServer> server =
        SandboxedServer::of(wrapper, {words.first(), words.sliced(1), process, QDir::currentPath()});
    const Result<int> code = server ? server->run(console::note) : server.error();
    if (!code)
        console::printError(code.error());
    // At once: a name lookup may still be waiting on a worker thread.
    std::_Exit(code ? *code : code.error().kind == ErrorKind::BadInput ? int(ExitCode::WrongUsage) : sandboxFailedCode);
}

} // namespace patchbay::verbs
