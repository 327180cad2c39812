#include "app/hosts/apphostmanager.h"

#include "app/hosts/askpass.h"
#include "app/signin/browserlauncher.h"
#include "core/host/local/localconnection.h"
#include "core/host/ssh/callbackrelay.h"
#include "core/host/ssh/sshconnection.h"
#include "core/platform/localipc.h"

#include <QCoreApplication>

namespace patchbay {

AppHostDesk::AppHostDesk(Home home, Variables process)
    : m_home(std::move(home))
    , m_process(std::move(process))
    , m_askpass(m_thread.adopt(new AskpassServer))
{
    connect(m_askpass, &AskpassServer::asked, this, &HostDesk::asked);
    connect(m_askpass, &AskpassServer::withdrawn, this, &HostDesk::withdrawn);
    // Without the socket, keys that need no answer still work.
    if (const Result<QString> socket =
            privateSocketPath(m_process, "askpass-" + QString::number(QCoreApplication::applicationPid()))) {
        m_askpassSocket = *socket;
        QMetaObject::invokeMethod(m_askpass, [server = m_askpass, path = *socket] { server->listen(path); });
    }
}

AppHostDesk::~AppHostDesk()
{
    // All stop at once, rather than each in its turn.
    const QList<ThreadedHost *> hosts = findChildren<ThreadedHost *>();
    std::ranges::for_each(hosts, &ThreadedHost::closeAndDeleteLater);
    qDeleteAll(hosts);
    m_askpass->deleteLater();
}

Host &AppHostDesk::open(const HostAddress &address)
{
    const Caller caller{"patchbay"};
    if (address.isRemote())
        return *new SshHost({address, withAskpass(m_process, m_askpassSocket, address.destination)}, caller, this);
    return *new HomeHost({address.profile.isEmpty() ? m_home : m_home.sibling(address.profile), m_process}, caller,
                         this);
}

void AppHostDesk::close(Host &host)
{
    static_cast<ThreadedHost &>(host).closeAndDeleteLater();
}

RelaySession *AppHostDesk::relay(const QString &destination, const QString &link, QObject *parent)
{
    return new DeskRelay(m_thread, m_process, {destination, withAskpass(m_process, m_askpassSocket, destination)}, link,
                         parent);
}

void AppHostDesk::answer(quint64 question, const std::optional<QString> &answer)
{
    QMetaObject::invokeMethod(m_askpass, [server = m_askpass, question, answer] { server->answer(question, answer); });
}

struct DeskRelay::FarSide : QObject
{
    BrowserLauncher *launcher = nullptr;
    Relay *relay = nullptr;
    QString link;
};

DeskRelay::DeskRelay(SideThread &thread, const Variables &environment, const SshTarget &target, const QString &link,
                     QObject *parent)
    : RelaySession(parent)
    , m_farSide(new FarSide)
{
    FarSide *far = m_farSide;
    far->launcher = new BrowserLauncher(environment, far);
    far->relay = new Relay(target, link, systemClock(), far);
    connect(far->relay, &Relay::prompted, far, [far](const SignInPrompt &prompt) { far->link = prompt.link; });
    connect(far->relay, &Relay::prompted, this, &RelaySession::prompted);
    connect(far->relay, &Relay::finished, this, &RelaySession::finished);
    connect(far->launcher, &BrowserLauncher::failed, this, &RelaySession::browserFailed);
    thread.adopt(far);
}

DeskRelay::~DeskRelay()
{
    m_farSide->deleteLater();
}

void DeskRelay::openLink(Browser browser)
{
    QMetaObject::invokeMethod(m_farSide, [far = m_farSide, browser] { far->launcher->open(browser, far->link); });
}

} // namespace patchbay
