#include "ui/shell/mainwindow.h"

#include "ui/servers/serveractions.h"
#include "ui/servers/serverspage.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/toast.h"
#include "ui/theme/theme.h"
#include "ui/tools/alltoolspage.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/question.h"
#include "ui/widgets/taborder.h"

#include "ui/signin/signinactions.h"
#include <QActionGroup>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace patchbay {
namespace {
constexpr auto geometryKey = "window/geometry";
}

MainWindow::MainWindow(Host &host, SignInDesk &signInDesk, Theme &theme)
    : m_store(host)
    , m_signIns(m_store, signInDesk)
    , m_actions(new ServerActions(m_store, m_signIns, this))
    , m_pageActions(new QActionGroup(this))
    , m_sidebar(new Sidebar(makeMenu(theme)))
    , m_engineBanner(new Banner("engineBanner", {space::page, space::section, space::page, 0}))
    , m_replaceEngine(pushButton("replaceEngine", tr("Restart the engine")))
    , m_configBanner(new Banner("configBanner", {space::page, space::section, space::page, 0}))
    , m_pages(new QStackedWidget)
    , m_toast(new Toast(m_actions->undo, this))
{
    setWindowTitle(tr("Patchbay"));
    m_engineBanner->addButton(m_replaceEngine);
    m_configBanner->addButton(actionButton(m_actions->reload));
    auto *servers = new ServersPage(m_store, *m_actions);
    QAction *showServers = addPage(servers, "serversPage", tr("Servers"), "servers");
    addPage(new AllToolsPage(m_store), "allToolsPage", tr("All tools"), "tools");
    setLayout(row({m_sidebar, divider(Qt::Vertical),
                   Wide{widgetWith(column({m_engineBanner, m_configBanner, Wide{m_pages}}, 0))}},
                  0));
    addAction(tr("Search"), QKeySequence::Find, this,
              [this] { static_cast<Page *>(m_pages->currentWidget())->focusSearch(); });

    connect(servers, &ServersPage::attentionChanged, showServers,
            [showServers](qsizetype count) { showServers->setData(count); });
    connect(m_actions, &ServerActions::serverSaved, this,
            [this, servers, showServers](const QString &name, const EditReceipt &receipt) {
                showServers->trigger();
                servers->select(name);
                if (receipt.changed)
                    confirmEdit(receipt);
            });
    connect(&host, &Host::configChanged, this, &MainWindow::showConfig);
    connect(&host, &Host::linkChanged, this, &MainWindow::showLink);
    connect(m_replaceEngine, &QPushButton::clicked, &m_store, &ServerStore::replaceEngine);
    connect(&m_store, &ServerStore::edited, this, &MainWindow::confirmEdit);
    connect(&m_store, &ServerStore::undone, this, [this](const EditReceipt &receipt) {
        m_toast->confirm(tr("Undone: %1.").arg(receipt.summary.toString()), false);
    });
    connect(&m_store, &ServerStore::failed, this,
            [this](const Error &error) { m_toast->complain(error.message.toString()); });

    connect(m_actions->signIns, &SignInActions::attentionWanted, showServers, [showServers] {
        if (!showServers->isChecked())
            showServers->trigger();
    });
    reportSignIns();

    tabInLayoutOrder(this);
    setMinimumSize(900, 600);
    resize(QSize(1360, 900).boundedTo(screen()->availableSize()));
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    showServers->trigger();
    showConfig();
    showLink();
}

MainWindow::~MainWindow()
{
    QSettings().setValue(geometryKey, saveGeometry());
    // The children refer to the store, which would otherwise go first.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QMenu *MainWindow::makeMenu(Theme &theme)
{
    auto *menu = new QMenu(this);
    menu->addActions({m_actions->add, m_actions->signIns->signInToAll, m_actions->reload, m_actions->undo});
    menu->addSeparator();
    QAction *standby = menu->addAction(tr("Stop local servers after checking them"));
    standby->setObjectName("stopLocalServers");
    standby->setCheckable(true);
    standby->setToolTip(tr("Hermes runs its own copy of each. Patchbay’s copy then starts only for a call."));
    menu->setToolTipsVisible(true);
    connect(standby, &QAction::triggered, &m_store, &ServerStore::setStopsLocalServers);
    connect(menu, &QMenu::aboutToShow, standby,
            [this, standby] { standby->setChecked(m_store.host().config().stopsLocalServers); });

    QMenu *themes = menu->addMenu(tr("Theme"));
    auto *group = new QActionGroup(themes);
    using enum Theme::Choice;
    for (const auto &[choice, title] :
         {std::pair(System, tr("System")), std::pair(Light, tr("Light")), std::pair(Dark, tr("Dark"))}) {
        QAction *action = themes->addAction(title, &theme, [&theme, chosen = choice] { theme.choose(chosen); });
        action->setCheckable(true);
        action->setChecked(choice == theme.choice());
        group->addAction(action);
    }
    menu->addAction(tr("About Patchbay"), this, [this] {
        ask(this, tr("Patchbay %1").arg(PATCHBAY_VERSION),
            tr("A panel for MCP servers, under the MIT licence.\n\nEach state is that of Patchbay’s own connection. Hermes makes connections of its own, which this panel does not see."),
            {});
    });
    addAction(menu->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close));
    return menu;
}

QAction *MainWindow::addPage(Page *page, const QString &name, const QString &title, const QString &icon)
{
    const int index = m_pages->addWidget(page);
    QAction *action = addAction(title, Qt::CTRL | Qt::Key(Qt::Key_1 + index), this, [this, page] {
        m_pages->setCurrentWidget(page);
        page->content()->setFocus();
    });
    action->setObjectName(name);
    action->setCheckable(true);
    action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    m_pageActions->addAction(action);
    m_sidebar->addPage(action, icon);
    return action;
}

void MainWindow::reportSignIns()
{
    const auto report = [this](const QString &outcome, const Message &warning) {
        if (warning.isEmpty())
            m_toast->confirm(outcome, false);
        else
            m_toast->complain(outcome + u' ' + warning.toString(), Tone::Attention);
    };
    connect(&m_signIns, &SignInStore::signedIn, this, [report](const QString &server, const Message &warning) {
        report(tr("Signed in to %1.").arg(server), warning);
    });
    connect(&m_signIns, &SignInStore::signedOut, this, [report](const QString &server, const SignOutReport &outcome) {
        report(tr("Signed out of %1.").arg(server), outcome.warning);
    });
    connect(&m_signIns, &SignInStore::failed, this,
            [this](const Error &error) { m_toast->complain(error.message.toString()); });
}

void MainWindow::showLink()
{
    const EngineLink &link = m_store.host().link();
    const std::optional<Error> obstacle = link.obstacle();
    m_sidebar->showLink(link);
    m_replaceEngine->setVisible(obstacle.has_value());
    if (obstacle)
        m_engineBanner->setMessage(Tone::Error,
                                   tr("%1 Restarting it ends that program, and interrupts the calls that it is making.")
                                       .arg(obstacle->message.toString()));
    else if (!link.problem.isEmpty())
        m_engineBanner->setMessage(Tone::Attention,
                                   tr("This window runs an engine of its own, which nothing else can attach to. %1")
                                       .arg(link.problem.toString()));
    else
        m_engineBanner->setMessage(Tone::Neutral, {});
}

void MainWindow::showConfig()
{
    const ConfigStatus &config = m_store.host().config();
    m_sidebar->showConfig(config);
    if (config.error) {
        const QString consequence = config.serverNames.isEmpty()
                                        ? QString()
                                        : tr("Until then, the last good state is shown, and nothing is saved.");
        m_configBanner->setMessage(Tone::Error, (config.error->message.toString() + u' ' + consequence).trimmed());
        return;
    }
    QStringList problems;
    for (const Problem &problem : config.problems)
        problems.append(problem.message().toString());
    m_configBanner->setMessage(Tone::Attention, problems.join(u'\n'));
}

void MainWindow::confirmEdit(const EditReceipt &receipt)
{
    const QString sentence =
        receipt.filterChanged ? tr("%1. A running Hermes applies this after /reload-mcp.") : tr("%1.");
    m_toast->confirm(sentence.arg(receipt.summary.toString()), true);
}

} // namespace patchbay
