#include "app/cli/terminalsignin.h"

#include "app/cli/console.h"
#include "core/net/http/httptypes.h"
#include "core/platform/desktop.h"

#include <QSysInfo>

namespace patchbay {

namespace {

QString adviceFor(SignInFix fix, const QString &server, const QUrl &callback)
{
    switch (fix) {
    case SignInFix::Reregister:
        return TerminalSignIn::tr("To re-register the client, run the command again with --register-afresh.");
    case SignInFix::EnterClient:
        return TerminalSignIn::tr(
                   "To use a client of your own, set oauth.client_id, and oauth.client_secret if it has one, for “%1” in config.yaml.")
                   .arg(server)
               + (isLoopback(callback) && callback.port() > 0
                      ? TerminalSignIn::tr(" To keep the callback %1, set oauth.redirect_port to %2.")
                            .arg(callback.toString(), QString::number(callback.port()))
                      : QString());
    case SignInFix::EnterClientName:
        return TerminalSignIn::tr("To register under another name, set oauth.client_name for “%1” in config.yaml.")
            .arg(server);
    case SignInFix::UseLocalhost:
        return TerminalSignIn::tr("If the provider refuses 127.0.0.1, set oauth.redirect_host to localhost.");
    case SignInFix::UseBrowser:
        return TerminalSignIn::tr("To sign in with a browser, use --flow browser or --flow paste.");
    case SignInFix::OmitOfflineAccess:
        return TerminalSignIn::tr("Trying again without “offline_access”.");
    case SignInFix::AssumePkce:
        return TerminalSignIn::
            tr("Some providers support PKCE without listing it. If you know that this one does, set oauth.assume_pkce to true for “%1” in config.yaml. If it does not, a program that intercepts the callback could take over the sign-in.")
                .arg(server);
    }
    Q_UNREACHABLE();
}

} // namespace

bool hasVisibleBrowser(const Variables &environment)
{
    const auto has = [&](const char *name) { return !environment.value(name).isEmpty(); };
    return has("BROWSER")
           || (!displayNames(environment).join(QString()).isEmpty() && !has("SSH_CONNECTION") && !has("SSH_TTY"));
}

TerminalSignIn::TerminalSignIn(Host &host, const Variables &environment, SignInMethod method, bool reregister,
                               QObject *parent)
    : QObject(parent)
    , m_host(host)
    , m_environment(environment)
    , m_method(method)
    , m_reregister(reregister)
    , m_input(this)
    , m_launcher(environment)
{
    connect(&m_input, &InputLines::lineRead, this, [this](const QString &line) {
        if (line.trimmed().isEmpty())
            m_input.readLine();
        else
            m_session->paste(line);
    });
    connect(&m_input, &InputLines::ended, this, &TerminalSignIn::onInputEnded);
}

void TerminalSignIn::start(const QString &server, bool omitsOfflineAccess)
{
    m_server = server;
    console::note(tr("Signing in to %1.").arg(server));
    m_session.reset(m_launcher.start(m_host, {server, m_method, m_reregister, omitsOfflineAccess}, nullptr));

    const SignInSession *session = m_session.get();
    connect(session, &SignInSession::stepPassed, this, [](const SignInStep &step) {
        const QString title = titleOf(step.stage).toString();
        console::note(
            "  "
            + (step.detail.isEmpty() ? tr("%1: done").arg(title) : tr("%1: %2").arg(title, step.detail.toString())));
    });
    connect(session, &SignInSession::prompted, this, &TerminalSignIn::onPrompt);
    connect(session, &SignInSession::browserFailed, this,
            [](const Error &error) { console::note(error.message.toString()); });
    connect(session, &SignInSession::pasteRefused, this, [this](const Error &error) {
        console::note(error.message.toString());
        m_input.readLine();
    });
    connect(session, &SignInSession::finished, this, &TerminalSignIn::finish, Qt::QueuedConnection);
}

void TerminalSignIn::onPrompt(const SignInPrompt &prompt)
{
    const QString timeout = secondsText(prompt.timeout);
    if (!prompt.deviceCode.isEmpty()) {
        console::note(tr("\nOn any device, open this page:\n\n  %1\n\nand enter the code %2. It expires in %3 s.\n")
                          .arg(prompt.link, prompt.deviceCode, timeout));
        return;
    }

    const bool opens = m_method != SignInMethod::Paste && hasVisibleBrowser(m_environment);
    console::note(
        (opens ? tr("\nOpening this link in your browser:\n\n  %1\n") : tr("\nOpen this link in a browser:\n\n  %1\n"))
            .arg(prompt.link));
    if (opens)
        m_session->openLink(Browser::System);
    if (!opens || m_environment.contains("SSH_CONNECTION"))
        explainRemoteCallback(QUrl(prompt.callback));
    console::note(
        tr("If the last page in the browser does not load, paste its address here. Waiting for %1 s.").arg(timeout));
    if (prompt.fixes.contains(SignInFix::Reregister))
        console::note(tr("If the provider does not know this client, start again with --register-afresh."));
    m_input.readLine();
}

void TerminalSignIn::explainRemoteCallback(const QUrl &callback) const
{
    if (!isLoopback(callback) || callback.port() <= 0)
        return;
    // The third and fourth words are the address and the port that the user's ssh reached.
    const QStringList connection = m_environment.value("SSH_CONNECTION").split(u' ', Qt::SkipEmptyParts);
    const QString user = m_environment.value("USER");
    const QString destination =
        (user.isEmpty() ? user : user + u'@') + connection.value(2, QSysInfo::machineHostName());
    const QString sshPort = connection.value(3, "22") == "22" ? QString() : " -p " + connection.value(3);
    const QString target = callback.host() == "::1" ? "[::1]" : "127.0.0.1";
    console::note(tr("If the browser is on another machine, first run this there:\n\n  ssh -L %1:%2:%1 -N%3 %4\n")
                      .arg(QString::number(callback.port()), target, sshPort, destination));
}

void TerminalSignIn::onInputEnded()
{
    if (m_method == SignInMethod::Paste)
        finish({SignInFailure{SignInStage::Approve,
                              {ErrorKind::Cancelled, Message::tr("The input ended before the address was pasted.")}}});
}

void TerminalSignIn::finish(const SignInReport &report)
{
    m_input.stopReading();
    m_session.reset();
    if (!report.warning.isEmpty())
        console::note(report.warning.toString());
    if (!report.failure) {
        emit finished(std::nullopt);
        return;
    }
    if (report.failure->fixes.contains(SignInFix::OmitOfflineAccess)) {
        console::note(report.failure->message().toString() + u' '
                      + adviceFor(SignInFix::OmitOfflineAccess, m_server, {}));
        start(QString(m_server), true);
        return;
    }
    const Error &error = report.failure->error;
    console::printError({error.kind, Message::tr("%1: %2").arg(m_server).arg(report.failure->message()), error.detail});
    for (const SignInFix fix : report.failure->fixes)
        console::note("  " + adviceFor(fix, m_server, QUrl(report.failure->callback)));
    emit finished(error);
}

} // namespace patchbay
