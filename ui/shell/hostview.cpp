#include "ui/shell/hostview.h"

#include "models/common/format.h"
#include "ui/activity/activitypage.h"
#include "ui/agents/agentspage.h"
#include "ui/catalog/catalogpage.h"
#include "ui/diagnostics/diagnosticspage.h"
#include "ui/history/historypage.h"
#include "ui/hosts/hostmenu.h"
#include "ui/questions/promptcontroller.h"
#include "ui/run/rundialog.h"
#include "ui/secrets/secretspage.h"
#include "ui/servers/detailpane.h"
#include "ui/servers/serveractions.h"
#include "ui/servers/serverspage.h"
#include "ui/settings/settingspage.h"
#include "ui/shell/linkbanner.h"
#include "ui/shell/movedbanner.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/statusbar.h"
#include "ui/signin/signinactions.h"
#include "ui/theme/colors.h"
#include "ui/tools/alltoolspage.h"
#include "ui/tools/bulkeditor.h"
#include "ui/welcome/nextstepbanner.h"
#include "ui/welcome/welcomeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"

#include <QActionGroup>
#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>

namespace patchbay {

HostView::HostView(Host &host, SignInLauncher &signInLauncher, HostMenu &hosts, const AppContext &app)
    : m_store(host)
    , m_signIns(m_store, signInLauncher)
    , m_connections(m_store)
    , m_actions(new ServerActions(m_store, m_signIns, this))
    , m_pageActions(new QActionGroup(this))
    , m_sidebar(new Sidebar(host, &hosts))
    , m_configBanner(new Banner("configBanner", {space::page, space::section, space::page, 0}))
    , m_nextStep(new NextStepBanner(m_connections))
    , m_pages(new QStackedWidget)
    , m_status(new StatusBar(host, {m_actions->undo, m_actions->redo}))
    , m_welcome(new WelcomeView(m_connections, *m_actions))
    , m_servers(new ServersPage(m_connections, *m_actions, m_welcome))
    , m_catalog(new CatalogPage(m_store, m_signIns, signInLauncher, m_actions->add))
{
    m_pages->setObjectName("pages");
    m_configBanner->addButton(actionButton(m_actions->reload));
    addPages();
    addSettings(app, hosts);
    new BulkEditor(m_store, this);
    const auto *prompts = new PromptController(host, signInLauncher, this);
    connect(prompts, &PromptController::failed, &m_store, &ServerStore::failed);
    connect(prompts, &PromptController::edited, this,
            [this](const Result<EditReceipt> &receipt) { m_store.report(receipt); });
    connect(prompts, &PromptController::approvalWanted, this, &HostView::approvalWanted);
    QWidget *content =
        widgetWith(column({new MovedBanner(m_connections), m_configBanner, Wide{m_pages}, m_nextStep}, 0));
    setLayout(row(
        {m_sidebar, divider(Qt::Vertical),
         Wide{widgetWith(column({new LinkBanner(m_store, hosts.edit, hosts.copyCli), Wide{content}, m_status}, 0))}},
        0));
    addAction(tr("Search"), QKeySequence::Find, this,
              [this] { static_cast<Page *>(m_pages->currentWidget())->focusSearch(); });

    connect(m_actions, &ServerActions::serverSaved, this, [this](const QString &name, const EditReceipt &receipt) {
        showServer(name);
        if (receipt.changed)
            confirmEdit(receipt);
    });
    connect(&host, &Host::configChanged, this, &HostView::showConfig);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && isVisible() && m_connections.isLoaded())
            m_connections.refresh();
    });
    // What was last known can still be read and searched. An edit is refused, with the reason.
    const auto greyOutIfDisconnected = [&host, overlay = new DisabledOverlay(content)] {
        overlay->setVisible(host.link().blockingError() && host.config().loaded);
    };
    connect(&host, &Host::linkChanged, this, greyOutIfDisconnected);
    greyOutIfDisconnected();
    connect(&m_store, &ServerStore::edited, this, &HostView::confirmEdit);
    connect(&m_store, &ServerStore::undone, this, [this](const EditReceipt &receipt) {
        m_status->confirm(tr("Undone: %1.").arg(Format::onMachine(receipt.summary.toString(), m_store.host())),
                          m_actions->redo);
    });
    connect(&m_store, &ServerStore::failed, this,
            [this](const Error &error) { m_status->showError(error.message.toString()); });

    connect(m_actions->signIns, &SignInActions::attentionWanted, this, [this](const QString &server) {
        if (!m_showServers->isChecked() && !m_catalog->handlesSignIn(server))
            m_showServers->trigger();
    });
    reportSignIns();

    m_showServers->trigger();
    showConfig();
}

HostView::~HostView()
{
    // The children refer to the store, which would otherwise go first.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void HostView::addPages()
{
    auto *diagnostics = new DiagnosticsPage(m_store);
    m_showServers = addPage(m_servers, "serversPage", tr("Servers"), "servers");
    QAction *showCatalog = addPage(m_catalog, "catalogPage", tr("Catalog"), "catalog");
    connect(m_actions->browseCatalog, &QAction::triggered, showCatalog, &QAction::trigger);
    connect(m_actions, &ServerActions::catalogEntryWanted, showCatalog, &QAction::trigger);
    connect(m_actions, &ServerActions::catalogEntryWanted, m_catalog, &CatalogPage::showEntry);
    connect(m_catalog, &CatalogPage::serverWanted, this, &HostView::showServer);
    addPage(new AllToolsPage(m_store), "allToolsPage", tr("Tools"), "tools");
    auto *agents = new AgentsPage(m_connections);
    QAction *showAgents = addPage(agents, "agentsPage", tr("Agents"), "agents");
    addPage(new SecretsPage(m_connections), "secretsPage", tr("Secrets"), "key");
    m_sidebar->addHeading(tr("Monitor"));
    addPage(new ActivityPage(m_connections), "activityPage", tr("Activity"), "activity");
    QAction *showDiagnostics = addPage(diagnostics, "diagnosticsPage", tr("Diagnostics"), "diagnostics");
    connect(diagnostics, &DiagnosticsPage::countChanged, showDiagnostics, &QAction::setData);
    addPage(new HistoryPage(m_store, m_actions->undo, m_actions->redo), "historyPage", tr("History"), "history");

    const auto showCounts = [this, showAgents] {
        const qsizetype running = m_store.host().agents().agents.size();
        showAgents->setData(running > 0 ? tr("%L1 connected").arg(running) : QString());
        m_showServers->setData(m_store.summary().needingAttention);
    };
    connect(&m_store.host(), &Host::agentsChanged, this, showCounts);
    connect(&m_store, &ServerStore::serverChanged, this, showCounts);
    connect(&m_store, &ServerStore::namesChanged, this, showCounts);
    connect(m_nextStep, &NextStepBanner::agentsWanted, showAgents, &QAction::trigger);
    connect(m_welcome, &WelcomeView::agentsWanted, showAgents, &QAction::trigger);
    connect(diagnostics, &DiagnosticsPage::fixWanted, this, &HostView::startFix);
    connect(diagnostics, &DiagnosticsPage::agentWanted, showAgents, &QAction::trigger);
    connect(diagnostics, &DiagnosticsPage::agentWanted, agents, &AgentsPage::select);
    showCounts();
}

void HostView::showServer(const QString &name)
{
    m_showServers->trigger();
    m_servers->select(name);
}

bool HostView::hasWorkUnderWay() const
{
    return findChild<RunDialog *>()
           || std::ranges::any_of(m_store.names(), std::bind_front(&HostView::isSigningIn, this));
}

int HostView::pageIndex() const
{
    return m_pages->currentIndex();
}

void HostView::showPage(int index)
{
    m_pageActions->actions().at(index)->trigger();
}

void HostView::startFix(const Finding &finding)
{
    showServer(finding.server);
    if (finding.check == Check::SignIn)
        m_actions->signIns->signIn->trigger();
    else if (finding.check == Check::UnsetVariable && m_actions->setVariables->isEnabled())
        m_actions->setVariables->trigger();
    else if (finding.check == Check::Connection)
        m_servers->detail().showLog();
    else if (finding.check == Check::UnusedRule || finding.check == Check::NameCollision
             || finding.check == Check::UnfilteredDestructive || finding.check == Check::InvisibleCharacters
             || finding.check == Check::TokenCost)
        m_servers->detail().showTools();
    else if (finding.check == Check::Sandbox)
        m_servers->detail().showSettings();
    else if (finding.check == Check::Config)
        m_actions->editWhereWrong();
    else
        m_actions->edit->trigger();
}

void HostView::addSettings(const AppContext &app, const HostMenu &hosts)
{
    m_sidebar->addStretch();
    auto *page = new SettingsPage(m_store, app, m_servers->compactAction());
    m_showSettings = addPage(page, "settingsPage", tr("Settings"), "settings");
    connect(hosts.manageProfiles, &QAction::triggered, this, [this, page] {
        if (!isVisible()) // The menu belongs to every Host's view.
            return;
        m_showSettings->trigger();
        page->showProfiles();
    });
    m_showSettings->setShortcut(Qt::CTRL | Qt::Key_Comma);
    m_showSettings->setToolTip(m_showSettings->shortcut().toString(QKeySequence::NativeText));
}

bool HostView::showsSettings() const
{
    return m_showSettings->isChecked();
}

void HostView::focusContent()
{
    static_cast<Page *>(m_pages->currentWidget())->content()->setFocus();
}

QAction *HostView::addPage(Page *page, const QString &name, const QString &title, const QString &icon)
{
    const int index = m_pages->addWidget(page);
    QAction *action = addAction(title, Qt::CTRL | Qt::Key(Qt::Key_1 + index), this, [this, page] {
        m_pages->setCurrentWidget(page);
        m_nextStep->setWanted(page == m_servers || page == m_catalog);
        focusContent();
    });
    action->setObjectName(name);
    action->setCheckable(true);
    action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    m_pageActions->addAction(action);
    m_sidebar->addPage(action, icon);
    return action;
}

void HostView::reportSignIns()
{
    const auto report = [this](const QString &event, const Message &warning) {
        const QString outcome = tr("%1.").arg(Format::onMachine(event, m_store.host()));
        if (warning.isEmpty())
            m_status->confirm(outcome);
        else
            m_status->showError(outcome + u' ' + warning.toString(), Tone::Attention);
    };
    connect(&m_signIns, &SignInStore::signedIn, this, [report](const QString &server, const Message &warning) {
        report(tr("Signed in to %1").arg(server), warning);
    });
    connect(&m_signIns, &SignInStore::signedOut, this, [report](const QString &server, const SignOutReport &outcome) {
        report(tr("Signed out of %1").arg(server), outcome.warning);
    });
    connect(&m_signIns, &SignInStore::failed, this,
            [this](const Error &error) { m_status->showError(error.message.toString()); });
}

void HostView::showConfig()
{
    const ConfigStatus &config = m_store.host().config();

    if (config.error) {
        const QString consequence =
            config.serverNames.isEmpty()
                ? QString()
                : tr("Until this is fixed, the last valid config is shown and changes cannot be saved.");
        m_configBanner->setMessage(Tone::Error, (config.error->message.toString() + u' ' + consequence).trimmed());
        return;
    }
    QStringList problems;
    if (config.agents.error)
        problems.append(config.agents.error->message.toString());
    for (const Problem &problem : config.problems)
        problems.append(problem.message().toString());
    m_configBanner->setMessage(config.agents.error ? Tone::Error : Tone::Attention, problems.join(u'\n'));
}

void HostView::confirmEdit(const EditReceipt &receipt)
{
    const QString sentence = receipt.filterChanged && m_connections.hasHermes()
                                 ? tr("%1. If Hermes is running, enter /reload-mcp there to apply this.")
                                 : tr("%1.");
    m_status->confirm(sentence.arg(Format::onMachine(receipt.summary.toString(), m_store.host())),
                      receipt.isUndoable ? m_actions->undo : nullptr);
    const Choice undo{"undoWidening", tr("Undo the change"), [this] { m_store.undo(); }};
    if (!receipt.warning.isEmpty())
        ask(this, tr("Hermes now gets more servers"), receipt.warning.toString(),
            receipt.isUndoable ? QList{undo} : QList<Choice>());
}

DisabledOverlay::DisabledOverlay(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("disabledOverlay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    parent->installEventFilter(this);
    hide();
}

bool DisabledOverlay::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return QWidget::eventFilter(watched, event);
}

void DisabledOverlay::paintEvent(QPaintEvent *)
{
    QColor tint = Colors::of(palette()).page;
    tint.setAlphaF(0.5F);
    QPainter(this).fillRect(rect(), tint);
}

} // namespace patchbay
