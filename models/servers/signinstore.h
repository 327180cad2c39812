#pragma once

#include "core/api/signinlauncher.h"
#include "models/common/serverstore.h"

#include <QDeadlineTimer>

namespace patchbay {

/// A sign-in that is under way, or has failed and is still shown.
struct SignInView
{
    SignIn command{};
    Browser browser = Browser::System;
    QList<SignInStep> steps{};
    std::optional<SignInPrompt> prompt{}; ///< While it waits for the user.
    QDeadlineTimer promptDeadline{};
    Message notice{}; ///< Something went wrong that does not end it.
    std::optional<SignInFailure> failure{};
};

/// The window's sign-ins, one for each server at most. Every click about signing in or out goes through here.
class SignInStore : public QObject
{
    Q_OBJECT
public:
    SignInStore(ServerStore &servers, SignInLauncher &launcher);

    /// Null if there is none. Valid until the next signal.
    const SignInView *find(const QString &server) const;
    bool hasBuiltInBrowser() const { return m_launcher.hasBuiltInBrowser(); }
    /// In the config's order.
    QStringList serversInNeed() const;
    /// How many servers startAll() has yet to come to.
    qsizetype queued() const { return m_queue.size(); }

    /// Takes the place of the server's earlier sign-in.
    void start(const SignIn &command, Browser browser = Browser::System);
    /// One after another. A failure waits for the user to fix or skip it.
    void startAll();
    void applyFix(const QString &server, SignInFix fix, OAuthChange change = {});
    void openLink(const QString &server, Browser browser);
    void paste(const QString &server, const QString &address);
    /// Cancels it, or puts its failure away, and goes on to the next server of startAll().
    void dismiss(const QString &server);
    void dropQueue() { m_queue.clear(); }
    void signOut(const QString &server);

signals:
    void started(const QString &server);
    void changed(const QString &server);
    void signedIn(const QString &server, const patchbay::Message &warning);
    void signedOut(const QString &server, const patchbay::SignOutReport &report);
    void failed(const patchbay::Error &error);

private:
    void update(const QString &server, const std::function<void(SignInView &)> &change);
    void onFinished(const QString &server, const SignInReport &report);
    void forgetRemovedServers();

    ServerStore &m_servers;
    SignInLauncher &m_launcher;
    QHash<QString, SignInView> m_views;
    QHash<QString, SignInSession *> m_sessions;
    QStringList m_queue;
    QString m_current; ///< The server that startAll() has come to.
};

} // namespace patchbay
