#pragma once

#include "core/api/commands/questions.h"

#include <QObject>

namespace patchbay {

class Host;

enum class Browser { System, BuiltIn };

/// What the user has to do for a sign-in to go on.
struct SignInPrompt
{
    QString link{};
    Duration timeout{};
    QString callback{}; ///< Empty for a device code.
    QList<SignInFix> fixes{};
    QString deviceCode{};
    QString deviceAddress{};

    bool operator==(const SignInPrompt &) const = default;
};

/// One sign-in, from where the user sits. Deleting it cancels the sign-in.
class SignInSession : public QObject
{
    Q_OBJECT
public:
    using QObject::QObject;

    /// Opens the link of the last prompt. Nothing else ever opens a browser.
    virtual void openLink(Browser browser) = 0;
    /// Takes the address that the browser ended on, for when it cannot reach the callback.
    virtual void paste(const QString &address) = 0;

signals:
    void stepPassed(const patchbay::SignInStep &step);
    void prompted(const patchbay::SignInPrompt &prompt);
    /// The sign-in goes on after these two.
    void browserFailed(const patchbay::Error &error);
    void pasteRefused(const patchbay::Error &error);
    void finished(const patchbay::SignInReport &report);
};

/// What the window asks of the app: the browser's side of a sign-in.
class SignInLauncher
{
public:
    SignInLauncher() = default;
    virtual ~SignInLauncher() = default;
    Q_DISABLE_COPY_MOVE(SignInLauncher)

    virtual SignInSession *start(Host &host, const SignIn &command, QObject *parent) = 0;
    virtual bool hasBuiltInBrowser() const = 0;
    /// An http(s) link that the user has just agreed to open. `onFailure` comes later, if at all.
    virtual void openLink(const QString &link, QObject *context, std::function<void(const Error &)> onFailure) = 0;
};

} // namespace patchbay
