#include "app/hosts/threadedrelay.h"

#include "app/signin/browserlauncher.h"
#include "core/host/ssh/callbackrelay.h"

namespace patchbay {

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
