#include "app/signin/localsignindesk.h"

#include "app/signin/browserhalf.h"

namespace patchbay {

LocalSignInDesk::LocalSignInDesk(Variables environment)
    : m_environment(std::move(environment))
    , m_hasBuiltInBrowser(!BrowserLauncher::builtInProgram().isEmpty())
{}

SignInSession *LocalSignInDesk::start(Host &host, const SignIn &command, QObject *parent)
{
    return new BrowserHalf(host, command, m_thread.adopt(new Doorway(m_environment)), parent);
}

} // namespace patchbay
