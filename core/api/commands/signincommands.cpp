#include "core/api/commands/signincommands.h"

namespace patchbay {

Message titleOf(SignInStage stage)
{
    switch (stage) {
    case SignInStage::Reach:
        return Message::tr("Reach the server");
    case SignInStage::Discover:
        return Message::tr("Find the provider");
    case SignInStage::Client:
        return Message::tr("Register client");
    case SignInStage::Approve:
        return Message::tr("Your approval");
    case SignInStage::Exchange:
        return Message::tr("Get the token");
    case SignInStage::Save:
        return Message::tr("Save the token");
    }
    Q_UNREACHABLE();
}

Message SignInFailure::message() const
{
    return stage ? Message::tr("The sign-in stopped at “%1”. %2").arg(titleOf(*stage)).arg(error.message)
                 : error.message;
}

} // namespace patchbay
