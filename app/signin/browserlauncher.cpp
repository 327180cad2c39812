#include "app/signin/browserlauncher.h"

#include "core/base/redactor.h"
#include "core/base/text.h"
#include "core/platform/desktop.h"
#include "core/platform/programsearch.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace patchbay {

namespace {

/// By convention, $BROWSER is a list of commands set apart like the PATH's folders, and `%s` marks the place of the
/// link.
QStringList browserCommands(const Variables &environment)
{
    const QStringList chosen = environment.value("BROWSER").trimmed().split(QDir::listSeparator(), Qt::SkipEmptyParts);
    return chosen.isEmpty() ? QStringList{defaultOpener()} : chosen;
}

} // namespace

BrowserLauncher::BrowserLauncher(Variables environment, QObject *parent)
    : QObject(parent)
    , m_environment(std::move(environment))
{}

QString BrowserLauncher::builtInProgram()
{
    return QStandardPaths::findExecutable("patchbay-signin", {QCoreApplication::applicationDirPath()});
}

BrowserLauncher::~BrowserLauncher()
{
    closeBuiltInBrowser();
}

void BrowserLauncher::open(Browser browser, const QString &link)
{
    if (!isWebLink(link))
        emit failed({ErrorKind::BadInput, Message::tr("The link is no http(s) address, so it was not opened.")});
    else if (browser == Browser::BuiltIn)
        openInBuiltInBrowser(link);
    else
        openInSystemBrowser(browserCommands(m_environment), link);
}

void BrowserLauncher::openInSystemBrowser(QStringList commands, const QString &link)
{
    const QString command = commands.takeFirst();
    QStringList words = QFileInfo(command).isFile() ? QStringList{command} : QProcess::splitCommand(command);
    if (!command.contains("%s"))
        words.append("%s");
    if (!commands.isEmpty() && !findProgram(words.value(0), {}, searchPathIn(m_environment))) {
        openInSystemBrowser(commands, link);
        return;
    }
    startForUser(words.replaceInStrings("%s", link), m_environment, this, [=, this](int code) {
        constexpr int notExecutable = 126;
        constexpr int notFound = 127;
        if (code != 0 && !commands.isEmpty())
            openInSystemBrowser(commands, link);
        else if (code == notExecutable || code == notFound)
            emit failed(
                {ErrorKind::CannotStart, Message::tr("No browser could be started with “%1”. Open the link yourself.")
                                             .arg(browserCommands(m_environment).join(", "))});
        else if (code != 0)
            emit failed(
                {ErrorKind::CannotStart,
                 Message::tr("The browser “%1” ended with code %2. Open the link yourself.").arg(command).arg(code)});
    });
}

void BrowserLauncher::openInBuiltInBrowser(const QString &link)
{
    closeBuiltInBrowser();
    m_builtIn = std::make_unique<ChildProcess>();
    ChildProcess *process = m_builtIn.get();
    process->setStandardInputFile(QProcess::nullDevice());
    process->setStandardOutputFile(QProcess::nullDevice());

    const auto stderrTail = std::make_shared<QByteArray>();
    const auto reportEnd = [this, stderrTail](const QString &reason) {
        const QString line = QString::fromUtf8(*stderrTail).trimmed().section(u'\n', -1);
        const Message cause =
            Message::tr("The built-in browser stopped: %1").arg(excerpt(line.isEmpty() ? reason : line, 200));
        emit failed(Redactor().redact(Error{ErrorKind::CannotStart, cause}));
    };
    connect(process, &QProcess::readyReadStandardError, this,
            [process, stderrTail] { *stderrTail = (*stderrTail + process->readAllStandardError()).right(4096); });
    connect(process, &QProcess::errorOccurred, this, [process, reportEnd] { reportEnd(process->errorString()); });
    connect(process, &QProcess::finished, this, [reportEnd](int code, QProcess::ExitStatus status) {
        if (status == QProcess::NormalExit && code != 0)
            reportEnd(QString::number(code));
    });
    process->launch({builtInProgram(), {link}, m_environment});
}

void BrowserLauncher::closeBuiltInBrowser()
{
    if (!m_builtIn)
        return;
    m_builtIn->disconnect(this);
    m_builtIn->requestStop();
    m_builtIn->waitForFinished(2000);
    m_builtIn.reset();
}

} // namespace patchbay
