#pragma once

#include "app/common/sidethread.h"
#include "core/api/hostmanager.h"
#include "core/config/store/home.h"
#include "core/host/ssh/sshcommand.h"
#include "core/platform/portablecli.h"

namespace patchbay {

class AskpassServer;

/// Opens the window's Hosts and relays, and brings it the questions of their `ssh`. It must outlive the window.
class AppHostManager : public HostManager
{
    Q_OBJECT

public:
    /// `home` is the one that a local address without a profile means. Blocks, so it comes before the window is made.
    AppHostManager(Home home, Variables process);
    ~AppHostManager() override;

    Host &open(const HostAddress &address) override;
    void close(Host &host) override;
    RelaySession *relay(const QString &destination, const QString &link, QObject *parent) override;
    bool canCopyCli() const override { return m_cli.has_value(); }
    CliCopySession *copyCli(const QString &destination, QObject *parent) override;
    void openPath(const QString &path, QObject *context, std::function<void(const Error &)> onFailure) override;
    void answer(quint64 question, const std::optional<QString> &answer) override;

private:
    Home m_home;
    Variables m_process;
    std::optional<PortableCli> m_cli;
    QString m_askpassSocket;
    SideThread m_thread{"ssh"};
    AskpassServer *m_askpass;
    QObject *m_openers; ///< Owns, on that thread, the processes that open files.
};

/// A CallbackRelay and its browser on a side thread, as the window sees them.
class ThreadedRelay final : public RelaySession
{
    Q_OBJECT

public:
    /// A browser is started with `environment`.
    ThreadedRelay(SideThread &thread, const Variables &environment, const SshTarget &target, const QString &link,
                  QObject *parent);
    ~ThreadedRelay() override;

    void openLink(Browser browser) override;

private:
    struct Worker;

    Worker *m_worker;
};

} // namespace patchbay
