#pragma once

#include "core/api/commands/configcommands.h"
#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/config/entry/oauthsettings.h"

#include <QList>

#include <optional>

namespace patchbay {

/// The Host's sign-in facet. No token crosses it.

enum class SignInStage { Reach, Discover, Client, Approve, Exchange, Save };

Message titleOf(SignInStage stage);

struct SignInStep
{
    SignInStage stage = SignInStage::Reach;
    Message detail{};
};

/// What the person can do, besides trying again.
enum class SignInFix {
    RegisterAfresh,
    EnterClient,
    EnterClientName,
    UseLocalhost,
    UseBrowser,
    OmitOfflineAccess, ///< It needs no decision, so the window and the CLI apply it at once.
    AssumePkce,
};

struct SignInFailure
{
    std::optional<SignInStage> stage{}; ///< None if no step is to blame.
    Error error{};
    QList<SignInFix> fixes{};
    QString callback{}; ///< The redirect URI that a client has to be registered with.

    /// The step and the cause.
    Message message() const;
};

struct SignInReport
{
    std::optional<SignInFailure> failure{}; ///< An earlier sign-in is then still in place.
    Message warning{};
};

/// A code that the person enters on any device.
struct DeviceCode
{
    QString code{};
    QString address{};
    QString link{}; ///< With the code filled in, where the provider offers that.
    Duration lifetime{};
};

enum class SignInMethod {
    AsConfigured,
    Browser,
    Paste, ///< As Browser, but it goes on even if the callback's port is taken.
    DeviceCode,
};

/// Always runs a new flow, and one at a time for each server. Its progress is a SignInStep for each stage that has
/// passed, and either a DeviceCode, or a PortQuestion and then a CallbackQuestion. Behind a reverse proxy the
/// engine listens by itself, and asks for no port.
struct SignIn
{
    using Reply = SignInReport;
    QString server;
    SignInMethod method = SignInMethod::AsConfigured;
    bool registerAfresh = false;
    bool omitsOfflineAccess = false; ///< Unless the entry or the server asks for that scope.
};

struct SignOutReport
{
    bool wasSignedIn = false;
    bool revoked = false; ///< The provider confirmed that the tokens are void.
    Message warning{};
};

/// Removes the files that Hermes uses too, then asks the provider to revoke the tokens.
struct SignOut
{
    using Reply = SignOutReport;
    QString server;
};

struct ChangeOAuth
{
    using Reply = EditReceipt;
    QString server;
    OAuthChange change;
};

} // namespace patchbay
