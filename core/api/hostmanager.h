#pragma once

#include "core/api/hostaddress.h"
#include "core/api/signinlauncher.h"

namespace patchbay {

/// What `ssh` would ask on a terminal. The text may come from the remote host.
struct SshQuestion
{
    enum class Kind {
        Secret,  ///< A password, a passphrase or a code.
        Confirm, ///< Whether to trust a host key, or to use a key. The answer is "yes".
        Notice,  ///< Such as to touch a security key. It takes no answer.
    };

    quint64 id = 0;
    Kind kind = Kind::Secret;
    QString destination{};
    QString text{};
};

/// Carries the callback of another program's sign-in to the machine where that program waits. Deleting it ends that.
class RelaySession : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void openLink(Browser browser) = 0;

signals:
    /// The host is reached and the port is open, so the link can be followed.
    void prompted(const patchbay::SignInPrompt &prompt);
    /// The relay goes on after this.
    void browserFailed(const patchbay::Error &error);
    /// With what the program made of the callback.
    void finished(const patchbay::Result<patchbay::Message> &outcome);
};

/// A remote host's folder for what Patchbay copies there, and the program in it.
inline constexpr auto copiedCliParent = "~/.local/share/patchbay";
inline constexpr auto copiedCliProgram = "~/.local/share/patchbay/cli/bin/patchbay-cli";

/// Copies patchbay-cli to a remote host. Deleting it ends that.
class CliCopySession : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// After offered().
    virtual void copy() = 0;

signals:
    /// The host's system, such as "Linux x86_64", can run it. Nothing has been written there.
    void offered(const QString &system, qint64 bytes);
    void progressed(int percent);
    void finished(const patchbay::Status &outcome);
};

/// What the window asks of the app: access to other profiles and other machines.
class HostManager : public QObject
{
    Q_OBJECT

public:
    /// Returns at once; the Host's link tells how it goes. It lasts until close(), or as long as the manager.
    virtual Host &open(const HostAddress &address) = 0;
    virtual void close(Host &host) = 0;
    virtual RelaySession *relay(const QString &destination, const QString &link, QObject *parent) = 0;
    /// Whether this computer's patchbay-cli is a program for Linux.
    virtual bool canCopyCli() const = 0;
    virtual CliCopySession *copyCli(const QString &destination, QObject *parent) = 0;
    /// Has the desktop open a file or folder of this computer. `onFailure` comes later, if at all.
    virtual void openPath(const QString &path, QObject *context, std::function<void(const Error &)> onFailure) = 0;
    /// Without an answer, that attempt to connect ends.
    virtual void answer(quint64 question, const std::optional<QString> &answer) = 0;

signals:
    void asked(const patchbay::SshQuestion &question);
    /// `ssh` has stopped waiting for it.
    void withdrawn(quint64 question);
};

} // namespace patchbay
