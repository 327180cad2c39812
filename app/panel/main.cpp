#include "app/common/homeoptions.h"
#include "app/hosts/apphostmanager.h"
#include "app/panel/singlewindow.h"
#include "app/signin/browsersignin.h"
#include "core/base/logging.h"
#include "core/base/task.h"
#include "core/platform/desktop.h"
#include "core/platform/processexit.h"
#include "core/platform/systemenvironment.h"
#include "core/platform/systemevents.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScopeGuard>

using namespace patchbay;

namespace {

constexpr int wrongUsage = 2;

void describeProgram()
{
    QCoreApplication::setOrganizationName("patchbay");
    QCoreApplication::setApplicationName("patchbay");
    QCoreApplication::setApplicationVersion(PATCHBAY_VERSION);
}

/// Reads the command line before there is a display to connect to, so that --help and --version work without one.
Result<HostSelection> selectionFromArguments(int argc, char **argv, const Variables &process)
{
    const QCoreApplication application(argc, argv);
    describeProgram();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Message::tr("A desktop app for managing the MCP servers that your agents use.").toString());
    parser.addOptions(homeOptions());
    // addHelpOption() would promise Qt's own options, which this parser refuses.
    const QCommandLineOption help({"h", "help"}, Message::tr("Displays this help.").toString());
    parser.addOption(help);
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return Error{ErrorKind::BadInput, Message::tr("%1 See “patchbay --help”.").arg(parser.errorText())};
    installLogHandler(parser.isSet("verbose"));
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (!parser.positionalArguments().isEmpty())
        return Error{ErrorKind::BadInput,
                     Message::tr("patchbay opens the window and takes no commands. For commands, use patchbay-cli.")};
    return hostSelection(parser, process);
}

int runProgram(int argc, char **argv)
{
    prepareSettings();
    const Variables process = processVariables();
    const Result<HostSelection> place = selectionFromArguments(argc, argv, process);
    if (!place) {
        reportStartFailure("patchbay: " + place.error().message.toString());
        return wrongUsage;
    }

    const QApplication application(argc, argv);
    const QScopeGuard cleanup(finishDeletions);
    describeProgram();
    SingleWindow single;
    if (!single.claim(*place, process))
        return 0;
    onTerminationRequest(&single, [] { QCoreApplication::exit(); });
    AppHostManager hostManager(place->home, process);
    Theme theme;
    watchDarkMode(&theme, std::bind_front(&Theme::setDesktopDark, &theme));
    Language language;
    LocalSignInLauncher signInLauncher(process);
    MainWindow window(hostManager, signInLauncher, theme, language, place->remote);
    QObject::connect(&window, &MainWindow::finished, &application, [] { QCoreApplication::exit(); });
    QApplication::setQuitOnLastWindowClosed(false); // It may go on in the tray.
    QObject::connect(&single, &SingleWindow::raiseRequested, &window, [&window](const QByteArray &activationToken) {
        takeFocusWith(activationToken);
        window.bringForward();
    });
    window.show();
    const int code = QApplication::exec();
    single.release(); // The servers may take seconds to stop, and a new window need not wait for that.
    return code;
}

} // namespace

int main(int argc, char *argv[])
{
    exitProcess(runProgram(argc, argv));
}
