#include "app/signin/browserlauncher.h"

#include "core/base/redactor.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace patchbay {

namespace {

/// By convention, $BROWSER is a list of commands with colons between them, and `%s` marks the place of the link.
QStringList browserCommands(const Variables &environment)
{
    const QStringList chosen = environment.value("BROWSER").trimmed().split(QDir::listSeparator(), Qt::SkipEmptyParts);
    return chosen.isEmpty() ? QStringList{defaultBrowserCommand()} : chosen;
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
    for (QProcess *helper : findChildren<QProcess *>()) {
        helper->disconnect(this);
        if (helper->bytesAvailable() == 0) // The browser does not have a process of its own yet.

            helper->waitForReadyRead(1000);
    }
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
    const QStringList folders = m_environment.value("PATH").split(QDir::listSeparator());
    if (!commands.isEmpty() && QStandardPaths::findExecutable(words.value(0), folders).isEmpty()) {
        openInSystemBrowser(commands, link);
        return;
    }
    auto *helper = new ChildProcess(nullptr, this);
    helper->setStandardInputFile(QProcess::nullDevice());
    helper->setStandardErrorFile(QProcess::nullDevice());

    connect(helper, &QProcess::finished, this, [=, this](int code) {
        constexpr int notExecutable = 126;
        constexpr int notFound = 127;
        helper->deleteLater();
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
    helper->launch(detachableCommand(words.replaceInStrings("%s", link), m_environment));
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
    m_builtIn->terminate();
    m_builtIn->waitForFinished(2000);
    m_builtIn.reset();
}

} // namespace patchbay
