#include "ui/signin/signinactions.h"

#include "models/common/format.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QAction>
#include <QMenu>

namespace patchbay {

SignInActions::SignInActions(ServerStore &servers, SignInStore &signIns, QWidget *view)
    : QObject(view)
    , signIn(namedAction(this, "signIn", tr("Sign in"), Qt::CTRL | Qt::Key_L))
    , withBuiltInBrowser(namedAction(this, "signInBuiltIn", tr("Sign in with the built-in browser")))
    , withDeviceCode(namedAction(this, "signInDevice", tr("Sign in with a device code")))
    , signOut(namedAction(this, "signOut", tr("Sign out…")))
    , signInToAll(namedAction(this, "signInToAll", tr("Sign in to all")))
    , m_servers(servers)
    , m_signIns(signIns)
    , m_view(view)
{
    withBuiltInBrowser->setVisible(signIns.hasBuiltInBrowser());
    connect(signIn, &QAction::triggered, this, [this] {
        if (const SignInView *view = m_signIns.find(m_current); view && !view->failure)
            emit attentionWanted(m_current);
        else
            start(SignInMethod::AsConfigured, Browser::System);
    });
    connect(withBuiltInBrowser, &QAction::triggered, this, [this] { start(SignInMethod::Browser, Browser::BuiltIn); });
    connect(withDeviceCode, &QAction::triggered, this, [this] { start(SignInMethod::DeviceCode, Browser::System); });
    connect(signOut, &QAction::triggered, this, &SignInActions::confirmSignOut);
    connect(signInToAll, &QAction::triggered, &signIns, &SignInStore::startAll);

    connect(&signIns, &SignInStore::started, this, &SignInActions::attentionWanted);
    connect(&servers, &ServerStore::serverChanged, this, &SignInActions::update);
    connect(&servers, &ServerStore::namesChanged, this, &SignInActions::update);
    update();
}

void SignInActions::setCurrentServer(const QString &name)
{
    m_current = name;
    update();
}

void SignInActions::start(SignInMethod method, Browser browser)
{
    m_signIns.start({m_current, method}, browser);
}

void SignInActions::update()
{
    const ServerView *view = m_servers.find(m_current);
    const SignInStatus status = view ? view->status.signIn : SignInStatus();
    signIn->setEnabled(status.possible);
    for (QAction *action : {withBuiltInBrowser, withDeviceCode})
        action->setEnabled(status.possible && !status.unattended);
    signIn->setText(status.unattended                 ? tr("Get a new token")
                    : !status.missingScopes.isEmpty() ? tr("Request missing scope")
                    : status.signedIn                 ? tr("Sign in again")
                                                      : tr("Sign in"));
    signOut->setEnabled(status.signedIn);
    signInToAll->setEnabled(!m_signIns.serversInNeed().isEmpty());
}

void SignInActions::fillRowMenu(QMenu &menu) const
{
    if (!signIn->isEnabled())
        return;
    menu.addSeparator();
    menu.addActions({signIn, withBuiltInBrowser, withDeviceCode, signOut});
}

void SignInActions::confirmSignOut()
{
    const ServerView *view = m_servers.find(m_current);
    ask(m_view, tr("%1?").arg(Format::onMachine(tr("Sign out of “%1”").arg(m_current), m_servers.host())),
        view && view->status.signIn.unattended
            ? tr("Patchbay asks the provider to revoke the token, and gets a new one with the client credentials when needed.")
            : tr("Every agent that uses this sign-in is signed out too. The provider is asked to revoke the tokens."),
        {{"confirmSignOut", tr("Sign out"), [this, name = m_current] { m_signIns.signOut(name); }, Choice::Risky}});
}

} // namespace patchbay
