#pragma once

#include "models/servers/signinstore.h"

class QAction;
class QMenu;

namespace patchbay {

/// The commands about signing in and out, each as one action. All but one apply to the current server.
class SignInActions : public QObject
{
    Q_OBJECT
public:
    SignInActions(ServerStore &servers, SignInStore &signIns, QWidget *view);

    SignInStore &store() const { return m_signIns; }
    void setCurrentServer(const QString &name);
    /// Adds nothing for a server that cannot have a sign-in.
    void fillRowMenu(QMenu &menu) const;

    QAction *const signIn;
    QAction *const withBuiltInBrowser;
    QAction *const withDeviceCode;
    QAction *const signOut;
    QAction *const signInToAll;

signals:
    /// The server's sign-in should come into view.
    void attentionWanted(const QString &server);

private:
    void start(SignInMethod method, Browser browser);
    void confirmSignOut();
    void update();

    ServerStore &m_servers;
    SignInStore &m_signIns;
    QWidget *m_view;
    QString m_current;
};

} // namespace patchbay
