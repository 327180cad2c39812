#include "ui/shell/mainwindow.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "models/servers/failurenotifier.h"
#include "ui/hosts/hostmenu.h"
#include "ui/settings/appcontext.h"
#include "ui/settings/helpdialog.h"
#include "ui/shell/hostview.h"
#include "ui/shell/tray.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStackedLayout>

namespace patchbay {

namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(HostManager &hostManager, SignInLauncher &signInLauncher, Theme &theme, Language &language,
                       const HostAddress &first)
    : m_hostManager(hostManager)
    , m_signInLauncher(signInLauncher)
    , m_theme(theme)
    , m_language(language)
    , m_hosts(hostManager)
    , m_stack(new QStackedLayout)
{
    makeCommands();
    connect(&m_hosts, &HostStore::opened, this, &MainWindow::addView);
    connect(&m_hosts, &HostStore::shown, this, &MainWindow::showHost);
    connect(&m_hosts, &HostStore::closing, this, [this](const Host &host) { delete m_views.take(&host); });
    connect(&hostManager, &HostManager::asked, this,
            [this](const SshQuestion &question) { (new SshQuestionDialog(m_hostManager, question, this))->open(); });
    // Queued, since the control that asked for it goes too.
    connect(&language, &Language::changed, this, &MainWindow::rebuild, Qt::QueuedConnection);

    fitOnScreen();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_hosts.show(first);
}

MainWindow::~MainWindow()
{
    QSettings().setValue(geometryKey, saveGeometry());
}

/// On a screen that is smaller than the pages can be, they scroll.
void MainWindow::fitOnScreen()
{
    constexpr QSize frame(16, 48);
    constexpr QSize smallestPages(900, 520);
    const QSize room = screen()->availableSize() - frame;
    QWidget *pages = widgetWith(m_stack);
    if (room.expandedTo(smallestPages) != room) {
        pages->setMinimumSize(smallestPages);
        QScrollArea *area = scroller(pages);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        pages = area;
    }
    setLayout(column({pages}));
    setMinimumSize(QSize(900, 600).boundedTo(room));
    resize(QSize(1360, 900).boundedTo(room));
}

void MainWindow::makeCommands()
{
    m_hostMenu = new HostMenu(m_hosts, m_hostManager, this);
    m_help = namedAction(this, "help", tr("Help"), Qt::Key_F1);
    connect(m_help, &QAction::triggered, this,
            [this] { (new HelpDialog(*m_stack->currentWidget(), m_hostManager, this))->open(); });
    m_quit = namedAction(this, "quit", tr("Quit"), Qt::CTRL | Qt::Key_Q);
    connect(m_quit, &QAction::triggered, this, &MainWindow::quit);
    addActions({m_help, m_quit});

    m_tray = new Tray(m_quit, this);
    connect(m_tray, &Tray::windowWanted, this, &MainWindow::bringForward);
}

void MainWindow::addView(Host &host)
{
    const AppContext app{.hosts = m_hosts,
                         .hostManager = m_hostManager,
                         .theme = m_theme,
                         .language = m_language,
                         .confirmRebuild = std::bind_front(&MainWindow::confirmRebuild, this),
                         .keepRunning = Tray::isSystemTrayAvailable() ? m_tray->keepRunningAction() : nullptr,
                         .relay = m_hostMenu->relay,
                         .help = m_help,
                         .quit = m_quit};
    HostView *view = m_views[&host] = new HostView(host, m_signInLauncher, *m_hostMenu, app);
    m_stack->addWidget(view);
    tabInLayoutOrder(view);
    connect(new FailureNotifier(view->store(), systemClock(), view), &FailureNotifier::alerted, this,
            std::bind_front(&MainWindow::alert, this, view));
    connect(view, &HostView::approvalWanted, this, [this](const QString &title, const QString &text) {
        if (QApplication::activeWindow())
            return;
        m_tray->notify(title, text);
        disconnect(m_notificationClick);
        m_notificationClick = connect(m_tray, &Tray::messageClicked, this, &MainWindow::bringForward);
    });
}

void MainWindow::showHost(const Host &host)
{
    const QString &destination = host.link().ssh.destination;
    setWindowTitle(destination.isEmpty() ? tr("Patchbay") : tr("%1 – Patchbay").arg(destination));
    // Settings has the list of profiles, so it stays open when the profile changes.
    if (const auto *former = static_cast<HostView *>(m_stack->currentWidget()); former->showsSettings())
        m_views[&host]->showPage(former->pageIndex());
    m_stack->setCurrentWidget(m_views[&host]);
    m_views[&host]->focusContent();
    m_tray->follow(m_views[&host]->store());
}

void MainWindow::confirmRebuild(const std::function<void()> &proceed)
{
    if (std::ranges::none_of(m_views, &HostView::hasWorkUnderWay))
        proceed();
    else
        ask(this, tr("Change the language now?"),
            tr("This closes all Run dialogs, and cancels their calls and any sign-in in progress."),
            {{"confirmLanguage", tr("Change language"), proceed}});
}

/// The hosts stay open, so no server restarts.
void MainWindow::rebuild()
{
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    QList<std::pair<Host *, int>> pages;
    for (HostView *view : std::exchange(m_views, {})) {
        pages.append({&view->store().host(), view->pageIndex()});
        delete view;
    }
    qDeleteAll(QObjectList{m_tray, m_help, m_quit, m_hostMenu});
    makeCommands();
    for (const auto &[host, page] : std::as_const(pages)) {
        addView(*host);
        m_views[host]->showPage(page);
    }
    m_hosts.show(HostAddress(m_hosts.current()));
    if (QWidget *control = focused.isEmpty() ? nullptr : m_stack->currentWidget()->findChild<QWidget *>(focused))
        control->setFocus();
}

void MainWindow::alert(HostView *view, const QString &title, const QString &text, const QString &server)
{
    if ((QApplication::activeWindow() && view->isVisible()) || view->isSigningIn(server))
        return;
    m_tray->notify(title, text);
    disconnect(m_notificationClick);
    m_notificationClick = connect(m_tray, &Tray::messageClicked, view, [this, view, server] {
        bringForward();
        if (view->isVisible())
            view->showServer(server);
    });
}

void MainWindow::bringForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (qGuiApp->isSavingSession())
        return;
    event->ignore();
    if (m_tray->keepsProgramRunning())
        hide();
    else
        quit();
}

void MainWindow::quit()
{
    const auto finish = [this] {
        hide();
        emit finished();
    };
    QStringList notices;
    for (const Host *host : m_views.keys())
        notices.append(QuitNotice::of(*host));
    notices.removeAll(QString());
    if (notices.isEmpty()) {
        finish();
        return;
    }

    QList<Choice> choices{{"confirmQuit", tr("Quit"), finish, Choice::Risky}};
    if (Tray::isSystemTrayAvailable())
        choices.append({"hideToTray", tr("Keep running in the tray"), [this] { hide(); }});
    bringForward();
    ask(this, tr("Quit while agents are connected?"), notices.join("\n\n"), choices);
}

QString QuitNotice::of(const Host &host)
{
    const QList<AgentInfo> &agents = host.agents().agents;
    if (agents.isEmpty() || host.link().blockingError())
        return {};

    QStringList names;
    for (const AgentInfo &agent : agents)
        names.append(agent.name);
    names.removeDuplicates();
    QStringList sentences{tr("%1: %2.").arg(Format::onMachine(tr("Connected"), host), excerpt(names.join(", "), 200))};

    if (host.link().kind == EngineLink::Kind::Attached) {
        sentences.append(tr("Another process runs the servers, so the agents keep their tools."));
    } else {
        sentences.append(tr("The servers will stop, and calls in progress will fail."));
        if (std::ranges::count(agents, TransportKind::Stdio, &AgentInfo::transport) > 0)
            sentences.append(tr("Agents that use “patchbay-cli serve” restart the servers automatically."));
        if (std::ranges::count(agents, TransportKind::Http, &AgentInfo::transport) > 0)
            sentences.append(tr("This window’s HTTP endpoint closes until Patchbay or its daemon runs again."));
    }
    sentences.append(tr("While the window is closed, calls that need your approval are denied."));
    return sentences.join(u' ');
}

} // namespace patchbay
