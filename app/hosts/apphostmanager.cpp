#include "app/hosts/apphostmanager.h"

#include "app/hosts/askpass.h"
#include "app/signin/browserlauncher.h"
#include "core/base/logging.h"
#include "core/host/hosts.h"
#include "core/host/ssh/callbackrelay.h"
#include "core/host/ssh/clicopier.h"
#include "core/platform/desktop.h"
#include "core/platform/localipc.h"

#include <QCoreApplication>
#include <QPointer>

namespace patchbay {

namespace {

/// A CliCopier on a side thread, as the window sees it.
class ThreadedCliCopy final : public CliCopySession
{
public:
    ThreadedCliCopy(SideThread &thread, CliCopier *copier, QObject *parent)
        : CliCopySession(parent)
        , m_copier(copier)
    {
        connect(copier, &CliCopySession::offered, this, &CliCopySession::offered);
        connect(copier, &CliCopySession::progressed, this, &CliCopySession::progressed);
        connect(copier, &CliCopySession::finished, this, &CliCopySession::finished);
        thread.adopt(copier);
    }
    ~ThreadedCliCopy() override { m_copier->deleteLater(); }

    void copy() override { QMetaObject::invokeMethod(m_copier, &CliCopier::copy); }

private:
    CliCopier *m_copier;
};

} // namespace

AppHostManager::AppHostManager(Home home, Variables process)
    : m_home(std::move(home))
    , m_process(std::move(process))
    , m_cli(portableCli(m_process))
    , m_askpass(m_thread.adopt(new AskpassServer))
    , m_openers(m_thread.adopt(new QObject))
{
    connect(m_askpass, &AskpassServer::asked, this, &HostManager::asked);
    connect(m_askpass, &AskpassServer::withdrawn, this, &HostManager::withdrawn);
    // Without the socket, keys that need no answer still work.
    const Result<QString> socket =
        privateSocketPath(m_process, "askpass-" + QString::number(QCoreApplication::applicationPid()));
    logFailure(lcHost(), "make a socket for the questions of ssh", socket);
    if (socket) {
        m_askpassSocket = *socket;
        QMetaObject::invokeMethod(m_askpass, [server = m_askpass, path = *socket] { server->listen(path); });
    }
}

AppHostManager::~AppHostManager()
{
    // All stop at once, rather than each in its turn.
    const QList<ThreadedHost *> hosts = findChildren<ThreadedHost *>();
    std::ranges::for_each(hosts, &ThreadedHost::closeAndDeleteLater);
    qDeleteAll(hosts);
    m_askpass->deleteLater();
    m_openers->deleteLater();
}

Host &AppHostManager::open(const HostAddress &address)
{
    const Caller caller{"patchbay"};
    const Home home = address.profile.isEmpty() ? m_home : m_home.sibling(address.profile);
    std::unique_ptr<ThreadedHost> host =
        address.isRemote()
            ? makeSshHost({address, withAskpass(m_process, m_askpassSocket, address.destination)}, caller)
            : makeLocalHost({home, m_process}, caller);
    host->setParent(this);
    return *host.release();
}

void AppHostManager::close(Host &host)
{
    static_cast<ThreadedHost &>(host).closeAndDeleteLater();
}

RelaySession *AppHostManager::relay(const QString &destination, const QString &link, QObject *parent)
{
    return new ThreadedRelay(m_thread, m_process, {destination, withAskpass(m_process, m_askpassSocket, destination)},
                             link, parent);
}

CliCopySession *AppHostManager::copyCli(const QString &destination, QObject *parent)
{
    const SshTarget target{destination, withAskpass(m_process, m_askpassSocket, destination)};
    return new ThreadedCliCopy(m_thread, new CliCopier(target, m_cli.value(), systemClock()), parent);
}

void AppHostManager::openPath(const QString &path, QObject *context, std::function<void(const Error &)> onFailure)
{
    const auto report = [path, context = QPointer(context), onFailure = std::move(onFailure)](int code) {
        if (code != 0 && context)
            onFailure({ErrorKind::CannotStart,
                       Message::tr("“%1” could not open %2. Open it yourself.").arg(defaultOpener()).arg(path)});
    };
    QMetaObject::invokeMethod(m_openers, [this, openers = m_openers, report, path, environment = m_process] {
        startForUser({defaultOpener(), path}, environment, openers,
                     [this, report](int code) { QMetaObject::invokeMethod(this, std::bind_front(report, code)); });
    });
}

void AppHostManager::answer(quint64 question, const std::optional<QString> &answer)
{
    QMetaObject::invokeMethod(m_askpass, [server = m_askpass, question, answer] { server->answer(question, answer); });
}

struct ThreadedRelay::Worker : QObject
{
    BrowserLauncher *launcher = nullptr;
    CallbackRelay *relay = nullptr;
    QString link;
};

ThreadedRelay::ThreadedRelay(SideThread &thread, const Variables &environment, const SshTarget &target,
                             const QString &link, QObject *parent)
    : RelaySession(parent)
    , m_worker(new Worker)
{
    Worker *worker = m_worker;
    worker->launcher = new BrowserLauncher(environment, worker);
    worker->relay = new CallbackRelay(target, link, systemClock(), worker);
    connect(worker->relay, &CallbackRelay::prompted, worker,
            [worker](const SignInPrompt &prompt) { worker->link = prompt.link; });
    connect(worker->relay, &CallbackRelay::prompted, this, &RelaySession::prompted);
    connect(worker->relay, &CallbackRelay::finished, this, &RelaySession::finished);
    connect(worker->launcher, &BrowserLauncher::failed, this, &RelaySession::browserFailed);
    thread.adopt(worker);
}

ThreadedRelay::~ThreadedRelay()
{
    m_worker->deleteLater();
}

void ThreadedRelay::openLink(Browser browser)
{
    QMetaObject::invokeMethod(m_worker,
                              [worker = m_worker, browser] { worker->launcher->open(browser, worker->link); });
}

} // namespace patchbay
