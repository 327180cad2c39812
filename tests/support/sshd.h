#pragma once

#include "tests/support/testhome.h"

#include <QProcess>

namespace patchbay::test {

/// A real sshd on loopback, which lets the user of `local` in as the user of `remote`, by the name "far". Both see
/// only their test homes: the account is made up through nss_wrapper, and `ssh` is given a config of its own.
///
/// The remote user has patchbay-cli on their PATH. Their shell runs `~/rc` first, if there is one.
class Sshd
{
public:
    static constexpr auto password = "open sesame";

    /// Puts that `ssh` on the PATH of `local`. `settings` come first in sshd's config.
    Sshd(TestHome &local, const TestHome &remote, const QByteArray &settings = {});
    ~Sshd() { stop(); }
    Q_DISABLE_COPY_MOVE(Sshd)

    void start();
    void stop();
    /// These come first for "far" in the config of `ssh`.
    void setClientSettings(const QByteArray &settings) const;
    /// Sends a signal, such as "KILL", to the latest `ssh`.
    void signalClient(const QString &signal) const;
    /// Shell code that serves one connection on stdin and stdout.
    QByteArray inetdCommand() const;

private:
    const TestHome &m_local;
    const TestHome &m_remote;
    QString m_port;
    QProcess m_process;
};

} // namespace patchbay::test
