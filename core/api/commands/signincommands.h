#pragma once

#include "core/api/commands/configcommands.h"
#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/config/entry/oauthsettings.h"

#include <QList>

#include <optional>

namespace patchbay {

/// The Host's commands for signing in. No token crosses it.

enum class SignInStage { Reach, Discover, Client, Approve, Exchange, Save };

void serialize(auto &wire, SignInStage)
{
    using enum SignInStage;
    wire("Reach", Reach, "Discover", Discover, "Client", Client, "Approve", Approve, "Exchange", Exchange, "Save",
         Save);
}

Message titleOf(SignInStage stage);

struct SignInStep
{
    static constexpr auto wireName = "SignInStep";
    SignInStage stage = SignInStage::Reach;
    Message detail{};
    void serialize(auto &wire) { wire("stage", stage, "detail", detail); }
};

/// What the user can do, besides trying again.
enum class SignInFix {
    Reregister,
    EnterClient,
    EnterClientName,
    UseLocalhost,
    UseBrowser,
    OmitOfflineAccess, ///< It needs no decision, so the window and the CLI apply it at once.
    AssumePkce,
};

void serialize(auto &wire, SignInFix)
{
    using enum SignInFix;
    wire("RegisterAfresh", Reregister, "EnterClient", EnterClient, "EnterClientName", EnterClientName, "UseLocalhost",
         UseLocalhost, "UseBrowser", UseBrowser, "OmitOfflineAccess", OmitOfflineAccess, "AssumePkce", AssumePkce);
}

struct SignInFailure
{
    std::optional<SignInStage> stage{}; ///< None if no step is to blame.
    Error error{};
    QList<SignInFix> fixes{};
    QString callback{}; ///< The redirect URI that a client has to be registered with.

    /// The step and the cause.
    Message message() const;
    void serialize(auto &wire) { wire("stage", stage, "error", error, "fixes", fixes, "callback", callback); }
};

struct SignInReport
{
    std::optional<SignInFailure> failure{}; ///< An earlier sign-in is then still in place.
    Message warning{};
    void serialize(auto &wire) { wire("failure", failure, "warning", warning); }
};

/// A code that the user enters on any device.
struct DeviceCode
{
    static constexpr auto wireName = "DeviceCode";
    QString code{};
    QString address{};
    QString link{}; ///< With the code filled in, where the provider offers that.
    Duration lifetime{};

    void serialize(auto &wire) { wire("code", code, "address", address, "link", link, "lifetime", lifetime); }
};

enum class SignInMethod {
    AsConfigured,
    Browser,
    Paste, ///< As Browser, but it goes on even if the callback's port is taken.
    DeviceCode,
};

void serialize(auto &wire, SignInMethod)
{
    using enum SignInMethod;
    wire("AsConfigured", AsConfigured, "Browser", Browser, "Paste", Paste, "DeviceCode", DeviceCode);
}

/// Always runs a new flow, and one at a time for each server. Its progress is a SignInStep for each stage that has
/// passed, and either a DeviceCode, or a PortQuestion and then a CallbackQuestion. Behind a reverse proxy the
/// engine listens by itself, and asks for no port.
struct SignIn
{
    using Reply = SignInReport;
    static constexpr auto wireName = "SignIn";
    QString server;
    SignInMethod method = SignInMethod::AsConfigured;
    bool reregister = false;
    bool omitsOfflineAccess = false; ///< Unless the entry or the server asks for that scope.

    void serialize(auto &wire)
    {
        wire("server", server, "method", method, "registerAfresh", reregister, "omitsOfflineAccess",
             omitsOfflineAccess);
    }
};

struct SignOutReport
{
    bool wasSignedIn = false;
    bool revoked = false; ///< The provider confirmed that the tokens are revoked.
    Message warning{};
    void serialize(auto &wire) { wire("wasSignedIn", wasSignedIn, "revoked", revoked, "warning", warning); }
};

/// Removes the files that Hermes uses too, then asks the provider to revoke the tokens.
struct SignOut
{
    using Reply = SignOutReport;
    static constexpr auto wireName = "SignOut";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

struct ChangeOAuth
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeOAuth";
    QString server;
    OAuthChange change;
    void serialize(auto &wire) { wire("server", server, "change", change); }
};

} // namespace patchbay
