#include "app/cli/commandline.h"
#include "app/cli/console.h"
#include "app/common/homeoptions.h"
#include "app/common/posixsignals.h"
#include "core/host/localhost.h"

#include <clocale>

using namespace patchbay;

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
    LocalHost host({*home, process, {"patchbay-cli"}, false});
    Invocation run(parser, host);
    QObject::connect(&termination, &TerminationSignals::received, &run, &Invocation::interrupt);
    run.then(AwaitConfig{}, [&](Done) { commandLine.verb()->run(run); });
    return QCoreApplication::exec();
}
