#pragma once

#include "core/api/hostmanager.h"
#include "core/host/ssh/sshcommand.h"
#include "core/platform/portablecli.h"

namespace patchbay {

/// Copies patchbay-cli into the user's home on another machine, over one connection.
///
///     ssh ─▶ what the host runs ─▶ pack ─▶ offered() ─▶ copy() ─▶ unpack, try it, put it in place ─▶ finished()
///
/// Nothing is written there before copy(), and an earlier copy stays until the new one has run.
class CliCopier : public CliCopySession
{
    Q_OBJECT

public:
    /// It starts from the event loop, and ends when it is deleted.
    CliCopier(SshTarget target, PortableCli cli, Clock &clock);

    void copy() override;

private:
    void start();
    void readSystem();
    void pack(const QString &system);
    void onEnded(const Error &cause);
    void expectProgress();
    void finish(const Status &outcome);

    SshTarget m_target;
    PortableCli m_cli;
    Clock &m_clock;
    TaskPtr<SshCommand> m_ssh;
    std::unique_ptr<ChildProcess> m_packer;
    QByteArray m_archive;
    bool m_isCopying = false;
    TimerPtr m_deadline;
};

/// Whether `cli` can run on the system that this line of `uname -sm` and `getconf GNU_LIBC_VERSION` describes.
Status checkRemoteSystem(const QString &destination, const QString &system, const PortableCli &cli);

} // namespace patchbay
