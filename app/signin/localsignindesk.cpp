#include "app/signin/localsignindesk.h"

#include "app/signin/browserhalf.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace patchbay {

LocalSignInDesk::LocalSignInDesk(Variables environment)
    : m_environment(std::move(environment))
    , m_builtInBrowser(QStandardPaths::findExecutable("patchbay-signin", {QCoreApplication::applicationDirPath()}))
{
    m_onThread->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_onThread, &QObject::deleteLater);
    m_thread.setObjectName("sign-in");
    m_thread.start();
}

LocalSignInDesk::~LocalSignInDesk()
{
    // Behind whatever is queued, so that a browser still gets its page.
    QMetaObject::invokeMethod(m_onThread, [this] { m_thread.quit(); });
    m_thread.wait();
}

Doorway *LocalSignInDesk::newDoorway()
{
    auto *doorway = new Doorway(m_environment, m_builtInBrowser);
    doorway->moveToThread(&m_thread);
    return doorway;
}

SignInSession *LocalSignInDesk::start(Host &host, const SignIn &command, QObject *parent)
{
    return new BrowserHalf(host, command, newDoorway(), true, parent);
}

SignInSession *LocalSignInDesk::startForPaste(Host &host, const SignIn &command, QObject *parent)
{
    return new BrowserHalf(host, command, newDoorway(), false, parent);
}

} // namespace patchbay
