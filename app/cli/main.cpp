#include "app/cli/commandline.h"
#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "app/common/homeoptions.h"
#include "app/hosts/askpass.h"
#include "core/agents/agentsfile.h"
#include "core/base/logging.h"
#include "core/base/task.h"
#include "core/base/workerpool.h"
#include "core/host/hosts.h"
#include "core/platform/childprocess.h"
#include "core/platform/eventdispatcher.h"
#include "core/platform/processexit.h"
#include "core/platform/systemenvironment.h"
#include "core/platform/systemevents.h"

#include <QDir>
#include <QPointer>
#include <QScopeGuard>

using namespace patchbay;

namespace {

/// Asked only of an engine that would not read the file itself.
bool needsOverrides(const Invocation &run, const Verb &verb)
{
    if (verb.role != Verb::Role::Serves || run.isRemote())
        return false;
    const AgentsConfig config = AgentsFile(run.home().ownFolder()).read();
    return config.hidesOverrides || !config.overrides.isEmpty();
}

void start(Invocation &run, const CommandLine &commandLine, bool mayReplaceEngine)
{
    const Verb &verb = *commandLine.verb();
    run.host().send(
        AwaitConfig{.onlyFiles = verb.role == Verb::Role::Serves}, &run,
        [&run, &commandLine, &verb, mayReplaceEngine](const Status &read) {
            const EngineLink &link = run.host().link();
            const std::optional<Error> tooOld =
                link.accessError() && (mayReplaceEngine || commandLine.needsAccess() || needsOverrides(run, verb))
                    ? link.accessError()
                    : std::nullopt;
            const std::optional<Error> blockingError = tooOld ? tooOld : link.blockingError();
            if (blockingError && !tooOld && !link.needsReplacing()) {
                run.fail(*blockingError);
            } else if (blockingError && mayReplaceEngine) {
                run.then(ReplaceEngine{}, [&run, &commandLine](Done) { start(run, commandLine, false); });
            } else if (blockingError) {
                run.fail({blockingError->kind,
                          Message::tr("%1 To stop that engine, add --restart-engine.").arg(blockingError->message)});
            } else if (!read && verb.role == Verb::Role::Serves && !run.host().config().serverNames.isEmpty()) {
                console::printError(read.error()); // The engine goes on with the file's last good state.
                verb.run(run);
            } else if (!read && verb.role != Verb::Role::RunsEngine && verb.role != Verb::Role::Examines) {
                run.fail(read.error());
            } else {
                verb.run(run);
            }
        });
}

std::unique_ptr<Host> hostFor(const Verb &verb, const QCommandLineParser &parser, const HostSelection &place,
                              const Variables &process)
{
    using enum EngineOptions::Lifetime;
    const Caller caller{"patchbay-cli " + verb.name, verb.role == Verb::Role::Serves,
                        verb.role == Verb::Role::UsesOneServer ? parser.positionalArguments().at(1) : QString()};
    if (verb.role == Verb::Role::NeedsNoHost
        || (verb.role == Verb::Role::UsesEngineForRegistry && !parser.isSet("registry")))
        return nullptr;
    const EngineOptions::Lifetime lifetime =
        verb.role == Verb::Role::Serves || verb.role == Verb::Role::RunsEngine ? Resident : OneShot;
    if (place.remote.isRemote())
        return makeSshHost(SshOptions{place.remote, process, lifetime}, caller);
    if (parser.isSet("private"))
        return makePrivateEndpointHost(
            EngineOptions{place.home, process, OnDemand, &systemClock(), QDir::currentPath()}, caller);
    if (verb.role == Verb::Role::Serves)
        return makeEndpointHost(EngineOptions{place.home, process, lifetime}, caller);
    return makeLocalHost(EngineOptions{place.home, process, lifetime}, caller);
}

int exitCodeAfterOutput(int code)
{
    const Status written = console::outputStatus();
    if (written)
        return code;
    console::printError(written.error());
    return code == int(ExitCode::Done) ? int(ExitCode::Failed) : code;
}

/// For what ran on this thread, and was cancelled after its event loop.
void cleanUp()
{
    finishDeletions();
    drainPool();
}

int runProgram(int argc, char **argv)
{
    const Instant started = systemClock().now();
    useUtf8Locale();
    const Variables process = processVariables();
    qputenv("QT_NO_GLIB", "1"); // Nothing here needs GLib's event loop.
    if (QAbstractEventDispatcher *dispatcher = makeEventDispatcher())
        QCoreApplication::setEventDispatcher(dispatcher);
    const QCoreApplication application(argc, argv);
    const auto failEarly = [](const Error &error) {
        console::printError(error);
        return int(exitCodeFor(error));
    };

    if (process.contains(askpassVariable) && QCoreApplication::arguments().size() == 2)
        return runAskpass(process, QCoreApplication::arguments().last());

    CommandLine commandLine;
    if (const Status parsed = commandLine.parse(QCoreApplication::arguments()); !parsed)
        return failEarly(parsed.error());
    const QCommandLineParser &parser = commandLine.parser();
    installLogHandler(parser.isSet("verbose"));
    if (parser.isSet("help") || parser.isSet("version")) {
        console::print(parser.isSet("help") ? commandLine.help() : "patchbay-cli " PATCHBAY_VERSION);
        return exitCodeAfterOutput(int(ExitCode::Done));
    }
    if (commandLine.verb()->name == sandboxVerb)
        verbs::sandboxExec(parser, process);
    const Result<HostSelection> place = hostSelection(parser, process);
    if (!place)
        return failEarly(place.error());

    QObject termination;
    QPointer<Invocation> interruptible;
    onTerminationRequest(&termination, [&interruptible] {
        if (interruptible)
            interruptible->interrupt();
    });
    const QScopeGuard cleanup(cleanUp);
    const Verb &verb = *commandLine.verb();
    if (parser.isSet("until-idle"))
        leaveProcessTree();
    const std::unique_ptr<Host> host = hostFor(verb, parser, *place, process);
    Invocation run(parser, place->home, host.get(), started);
    interruptible = &run;
    if (verb.role == Verb::Role::RunsEngine)
        run.treatInterruptAsDone();
    if (host)
        start(run, commandLine, parser.isSet("restart-engine"));
    else
        QMetaObject::invokeMethod(&run, [&] { verb.run(run); }, Qt::QueuedConnection);
    return exitCodeAfterOutput(QCoreApplication::exec());
}

} // namespace

int main(int argc, char *argv[])
{
    exitProcess(runProgram(argc, argv));
}
