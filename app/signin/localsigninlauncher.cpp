#include "app/signin/localsigninlauncher.h"

#include "app/signin/browsersignin.h"

namespace patchbay {

LocalSignInDesk::LocalSignInDesk(Variables environment)
    : m_environment(std::move(environment))
    , m_hasBuiltInBrowser(!BrowserLauncher::builtInProgram().isEmpty())
{}

void LocalSignInDesk::openLink(const QString &link, QObject *context, std::function<void(const Error &)> onFailure)
{
    BrowserLauncher *launcher = m_thread.adopt(new BrowserLauncher(m_environment, nullptr));
    QObject::connect(launcher, &BrowserLauncher::failed, context, std::move(onFailure));
    QMetaObject::invokeMethod(launcher, [launcher, link] {
        launcher->open(Browser::System, link);
        launcher->deleteLater();
    });
}

SignInSession *LocalSignInDesk::start(Host &host, const SignIn &command, QObject *parent)
{
    return new BrowserHalf(host, command, m_thread.adopt(new Doorway(m_environment)), parent);
}

} // namespace patchbay
