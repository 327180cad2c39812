#include "app/browser/browserwindow.h"
#include "core/base/text.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QTextStream>

using namespace patchbay;

int main(int argc, char *argv[])
{
    // Read before there is a display to connect to, so that the help works without one.
    const QString argument = argc == 2 ? QString::fromLocal8Bit(argv[1]) : QString();
    const QString usage = BrowserWindow::tr(
        "Usage: patchbay-signin URL\n\nOpens an http(s) link in a private window. Patchbay starts it for a sign-in.\n");
    if (argument == "--help" || argument == "-h" || argument == "--version") {
        QTextStream(stdout) << (argument == "--version" ? "patchbay-signin " PATCHBAY_VERSION "\n" : usage);
        return 0;
    }
    const QUrl link(argument);
    if (!isWebLink(link)) {
        QTextStream(stderr) << usage;
        return 2;
    }

    QCoreApplication::setOrganizationName("patchbay");
    QCoreApplication::setApplicationName("patchbay"); // For the window's theme and language.
    const QApplication application(argc, argv);
    const Theme theme;
    const Language language;
    QWebEngineProfile profile; // Without a name it is off the record.
    auto *window = new BrowserWindow(profile);
    window->page()->load(link);
    window->show();
    return QApplication::exec();
}
