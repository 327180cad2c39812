#include "app/hosts/apphostmanager.h"

#include "app/hosts/askpass.h"
#include "app/signin/browserlauncher.h"
#include "core/base/logging.h"
#include "core/host/hosts.h"
#include "core/host/ssh/callbackrelay.h"
#include "core/platform/childprocess.h"
#include "core/platform/localipc.h"

#include <QCoreApplication>
#include <QPointer>

namespace patchbay {

AppHostManager::AppHostManager(Home home, Variables process)
    : m_home(std::move(home))
    , m_process(std::move(process))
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

void AppHostManager::openPath(const QString &path, QObject *context, std::function<void(const Error &)> onFailure)
{
    const auto report = [path, context = QPointer(context), onFailure = std::move(onFailure)](int code) {
        if (code != 0 && context)
            onFailure(
                {ErrorKind::CannotStart,
                 Message::tr("“%1” could not open %2. Open it yourself.").arg(defaultBrowserCommand()).arg(path)});
    };
    // The helper may run for as long as the editor does, which outlives it.
    QMetaObject::invokeMethod(m_openers, [this, openers = m_openers, report,
                                          command = detachableCommand({defaultBrowserCommand(), path}, m_process)] {
        auto *helper = new ChildProcess(nullptr, openers);
        helper->setStandardInputFile(QProcess::nullDevice());
        helper->setStandardErrorFile(QProcess::nullDevice());
        connect(helper, &QProcess::finished, this, report);
        connect(helper, &QProcess::finished, helper, &QObject::deleteLater);
        helper->launch(command);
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
