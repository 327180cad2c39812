#include "app/signin/browserlauncher.h"

#include "core/base/redactor.h"
#include "core/base/text.h"
#include "core/base/weblink.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>
#include <QUrl>

namespace patchbay {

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
        openInSystemBrowser(link);
}

void BrowserLauncher::prepare(QProcess &process) const
{
    process.setProcessEnvironment(toProcessEnvironment(m_environment));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
}

/// By convention, $BROWSER is a list of commands with colons between them, and `%s` marks the place of the link.
void BrowserLauncher::openInSystemBrowser(const QString &link)
{
    const QString chosen = m_environment.value("BROWSER").trimmed();
    const QStringList commands = chosen.isEmpty() ? QStringList{"xdg-open"} : chosen.split(u':', Qt::SkipEmptyParts);
    for (const QString &command : commands) {
        QStringList words = QFileInfo(command).isFile() ? QStringList{command} : QProcess::splitCommand(command);
        if (!command.contains("%s"))
            words.append("%s");
        QProcess process;
        prepare(process);
        process.setStandardErrorFile(QProcess::nullDevice());
        process.setProgram(words.takeFirst());
        process.setArguments(words.replaceInStrings("%s", link));
        if (process.startDetached())
            return;
    }
    emit failed(
        {ErrorKind::CannotStart,
         Message::tr("No browser could be started with “%1”. Open the link yourself.").arg(commands.join(", "))});
}

void BrowserLauncher::openInBuiltInBrowser(const QString &link)
{
    closeBuiltInBrowser();
    m_builtIn = std::make_unique<QProcess>();
    QProcess *process = m_builtIn.get();
    prepare(*process);

    const auto lastWords = std::make_shared<QByteArray>();
    const auto reportEnd = [this, lastWords](const QString &reason) {
        const QString line = QString::fromUtf8(*lastWords).trimmed().section(u'\n', -1);
        const Message cause =
            Message::tr("The built-in browser stopped: %1").arg(excerpt(line.isEmpty() ? reason : line, 200));
        emit failed(Redactor().redact(Error{ErrorKind::CannotStart, cause}));
    };
    connect(process, &QProcess::readyReadStandardError, this,
            [process, lastWords] { *lastWords = (*lastWords + process->readAllStandardError()).right(4096); });
    connect(process, &QProcess::errorOccurred, this, [process, reportEnd] { reportEnd(process->errorString()); });
    connect(process, &QProcess::finished, this, [reportEnd](int code, QProcess::ExitStatus status) {
        if (status == QProcess::NormalExit && code != 0)
            reportEnd(QString::number(code));
    });
    process->start(builtInProgram(), {link});
}

void BrowserLauncher::closeBuiltInBrowser()
{
    if (!m_builtIn)
        return;
    m_builtIn->disconnect(this);
    m_builtIn->terminate();
    if (!m_builtIn->waitForFinished(2000))
        m_builtIn->kill();
    m_builtIn.reset();
}

} // namespace patchbay
