#include "models/servers/signinstore.h"

#include <QUrl>

namespace patchbay {

SignInStore::SignInStore(ServerStore &servers, SignInLauncher &launcher)
    : m_servers(servers)
    , m_launcher(launcher)
{
    connect(&servers, &ServerStore::namesChanged, this, &SignInStore::forgetRemovedServers);
}

const SignInView *SignInStore::find(const QString &server) const
{
    const auto found = m_views.constFind(server);
    return found == m_views.cend() ? nullptr : &*found;
}

QStringList SignInStore::serversInNeed() const
{
    QStringList names = m_servers.names();
    names.removeIf([this](const QString &name) { return !m_servers.find(name)->status.wantsSignIn(); });
    return names;
}

void SignInStore::start(const SignIn &command, Browser browser)
{
    const QString server = command.server;
    delete m_sessions.take(server);
    m_views.insert(server, {command, browser});
    const SignInSession *session = m_sessions[server] = m_launcher.start(m_servers.host(), command, this);

    connect(session, &SignInSession::stepPassed, this, [this, server](const SignInStep &step) {
        update(server, [&](SignInView &view) {
            view.steps.append(step);
            view.prompt.reset();
            view.notice = {};
        });
    });
    connect(session, &SignInSession::prompted, this, [this, server, browser](const SignInPrompt &prompt) {
        update(server, [&](SignInView &view) {
            view.prompt = prompt;
            view.promptDeadline = QDeadlineTimer(prompt.timeout);
        });
        if (prompt.deviceCode.isEmpty())
            openLink(server, browser);
    });
    const auto notice = [this, server](const Error &error) {
        update(server, [&](SignInView &view) { view.notice = error.message; });
    };
    connect(session, &SignInSession::browserFailed, this, notice);
    connect(session, &SignInSession::pasteRefused, this, notice);
    connect(session, &SignInSession::finished, this,
            [this, server](const SignInReport &report) { onFinished(server, report); });
    emit started(server);
    emit changed(server);
}

void SignInStore::update(const QString &server, const std::function<void(SignInView &)> &change)
{
    if (!m_views.contains(server))
        return;
    change(m_views[server]);
    emit changed(server);
}

void SignInStore::onFinished(const QString &server, const SignInReport &report)
{
    SignInSession *session = m_sessions.take(server);
    session->disconnect(this);
    session->deleteLater();
    if (report.failure && report.failure->fixes.contains(SignInFix::OmitOfflineAccess)) {
        SignInView view = m_views.value(server);
        view.command.omitsOfflineAccess = true;
        start(view.command, view.browser);
    } else if (report.failure) {
        update(server, [&](SignInView &view) {
            view.prompt.reset();
            view.notice = {};
            view.failure = report.failure;
        });
    } else {
        emit signedIn(server, report.warning);
        dismiss(server);
    }
}

void SignInStore::startAll()
{
    m_queue = serversInNeed();
    m_queue.removeIf([this](const QString &server) { return m_sessions.contains(server); });
    if (!m_queue.isEmpty())
        start({m_current = m_queue.takeFirst()});
}

void SignInStore::applyFix(const QString &server, SignInFix fix, OAuthChange change)
{
    const SignInView view = m_views.value(server);
    SignIn command{server, fix == SignInFix::UseBrowser ? SignInMethod::Browser : view.command.method,
                   fix == SignInFix::Reregister, view.command.omitsOfflineAccess};
    if (fix == SignInFix::Reregister || fix == SignInFix::UseBrowser) {
        start(command, view.browser);
        return;
    }
    if (fix == SignInFix::UseLocalhost)
        change.redirectHost = "localhost";
    change.assumesPkce = fix == SignInFix::AssumePkce;
    // The user has registered this very callback, so it must never change.
    const QUrl callback(view.failure.value_or(SignInFailure()).callback);
    if (fix == SignInFix::EnterClient && callback.port() > 0
        && QStringList{"127.0.0.1", "localhost", "::1"}.contains(callback.host())) {
        change.redirectHost = callback.host();
        change.redirectPort = quint16(callback.port());
    }
    m_servers.host().send(
        ChangeOAuth{server, change}, this, [this, command, browser = view.browser](const Result<EditReceipt> &receipt) {
            if (!receipt)
                update(command.server, [&](SignInView &shown) { shown.notice = receipt.error().message; });
            else if (m_views.contains(command.server))
                start(command, browser);
        });
}

void SignInStore::openLink(const QString &server, Browser browser)
{
    update(server, [](SignInView &view) { view.notice = {}; });
    if (SignInSession *session = m_sessions.value(server))
        session->openLink(browser);
}

void SignInStore::paste(const QString &server, const QString &address)
{
    if (SignInSession *session = m_sessions.value(server))
        session->paste(address);
}

void SignInStore::dismiss(const QString &server)
{
    delete m_sessions.take(server);
    m_views.remove(server);
    emit changed(server);
    if (server != m_current)
        return;
    const QStringList inNeed = serversInNeed();
    m_queue.removeIf([&](const QString &name) { return !inNeed.contains(name) || m_sessions.contains(name); });
    m_current = m_queue.isEmpty() ? QString() : m_queue.takeFirst();
    if (!m_current.isEmpty())
        start({m_current});
}

void SignInStore::signOut(const QString &server)
{
    m_servers.host().send(SignOut{server}, this, [this, server](const Result<SignOutReport> &report) {
        if (report)
            emit signedOut(server, *report);
        else
            emit failed(report.error());
    });
}

void SignInStore::forgetRemovedServers()
{
    const QStringList servers = m_views.keys();
    for (const QString &server : servers) {
        if (!m_servers.find(server))
            dismiss(server);
    }
}

} // namespace patchbay
