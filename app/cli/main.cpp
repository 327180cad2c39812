#include "app/cli/commandline.h"
#include "app/cli/console.h"
#include "app/common/homeoptions.h"
#include "app/common/posixsignals.h"
#include "core/remote/homehost.h"

#include <clocale>

using namespace patchbay;

namespace {

void start(Invocation &run, const Verb &verb, bool mayReplaceEngine)
{
    run.host().send(AwaitConfig{}, &run, [&run, &verb, mayReplaceEngine](const Status &read) {
        const std::optional<Error> obstacle = run.host().link().obstacle();
        if (obstacle && mayReplaceEngine) {
            run.then(ReplaceEngine{}, [&run, &verb](Done) { start(run, verb, false); });
        } else if (obstacle) {
            run.fail({obstacle->kind, Message::tr("%1 To end it, add --restart-engine.").arg(obstacle->message)});
        } else if (!read && !verb.isResident) {
            run.fail(read.error());
        } else {
            verb.run(run);
        }
    });
}

} // namespace

int main(int argc, char *argv[])
{
    // Qt needs UTF-8, and would switch to it with a warning on every run from cron or ssh.
    std::ignore = std::setlocale(LC_ALL, "C.UTF-8");
    const QCoreApplication application(argc, argv);
    const auto failEarly = [](const Error &error) {
        console::noteError(error);
        return int(exitCodeFor(error));
    };

    CommandLine commandLine;
    if (const Status parsed = commandLine.parse(QCoreApplication::arguments()); !parsed)
        return failEarly(parsed.error());
    const QCommandLineParser &parser = commandLine.parser();
    if (parser.isSet("help") || parser.isSet("version")) {
        console::print(parser.isSet("help") ? commandLine.help() : "patchbay-cli " PATCHBAY_VERSION);
        return int(ExitCode::Done);
    }
    const Variables process = processVariables();
    const Result<Home> home = chosenHome(parser, process);
    if (!home)
        return failEarly(home.error());

    const TerminationSignals termination;
    const Verb &verb = *commandLine.verb();
    HomeHost host(
        {*home, process, verb.isResident ? EngineOptions::Lifetime::Resident : EngineOptions::Lifetime::OneShot},
        {"patchbay-cli " + verb.name});
    Invocation run(parser, host);
    QObject::connect(&termination, &TerminationSignals::received, &run, &Invocation::interrupt);
    if (verb.isResident)
        run.treatInterruptAsDone();
    start(run, verb, parser.isSet("restart-engine"));
    return QCoreApplication::exec();
}
