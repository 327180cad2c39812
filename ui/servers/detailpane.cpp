#include "ui/servers/detailpane.h"

#include "models/common/format.h"
#include "models/servers/servertablemodel.h"
#include "ui/logs/logstab.h"
#include "ui/overview/overviewtab.h"
#include "ui/run/resourceprompttab.h"
#include "ui/servers/serveractions.h"
#include "ui/serversettings/serversettingstab.h"
#include "ui/signin/signinactions.h"
#include "ui/signin/signintab.h"
#include "ui/theme/painting.h"
#include "ui/tools/toolstab.h"
#include "ui/traffic/traffictab.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QClipboard>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace patchbay {

DetailPane::DetailPane(ConnectionStore &connections, ServerActions &actions)
    : m_connections(connections)
    , m_store(connections.servers())
    , m_actions(actions)
    , m_name(new ElidedLabel(fonts::heading(), QPalette::WindowText))
    , m_tabBar(new QTabBar)
    , m_users(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
    , m_edit(actionLink(actions.edit))
    , m_fold(iconButton("foldDetails", "chevron-down", tr("Hide details")))
    , m_banner(new Banner("serverBanner", {space::page, space::medium, space::page, 0}))
    , m_copy(copyButton("copyDetails", tr("Copy details"), [this] { return details(); }))
    , m_otherWays(pushButton("otherWays", tr("More options")))
    , m_remedy(pushButton("remedy", {}))
    , m_tabs(new QStackedWidget)
    , m_tools(new ToolsTab(m_store))
    , m_resources(new ResourcePromptTab(m_store, ResourcePromptModel::Kind::Resources))
    , m_prompts(new ResourcePromptTab(m_store, ResourcePromptModel::Kind::Prompts))
    , m_logs(new LogsTab(m_store.host()))
    , m_traffic(new TrafficTab(m_store.host()))
    , m_overview(new OverviewTab(m_store, *actions.signIns))
    , m_settings(new ServerSettingsTab(m_store, actions.edit))
    , m_signIn(new SignInTab(actions.signIns->store()))
{
    m_name->setObjectName("detailName");
    m_name->setMaximumWidth(280);
    m_users->setObjectName("detailUsers");
    m_tabBar->setObjectName("detailTabs");
    m_tabBar->setAccessibleName(tr("Details"));
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(false);
    for (const QString &title : {tr("Tools"), tr("Resources"), tr("Prompts"), tr("Logs"), tr("Traffic"), tr("Overview"),
                                 tr("Settings"), tr("Sign-in")})
        m_tabBar->addTab(title);
    for (QWidget *tab : std::initializer_list<QWidget *>{m_tools, m_resources, m_prompts, m_logs, m_traffic, m_overview,
                                                         m_settings, m_signIn})
        m_tabs->addWidget(tab);
    m_tabs->setMinimumHeight(7 * metrics::controlHeight());
    auto *ways = new QMenu(m_otherWays);
    ways->addActions({actions.signIns->withBuiltInBrowser, actions.signIns->withDeviceCode});
    m_otherWays->setMenu(ways);
    m_banner->addButton(m_copy);
    m_banner->addButton(m_otherWays);
    m_banner->addButton(m_remedy);

    m_body = widgetWith(column({divider(), m_banner, Wide{m_tabs}}, 0));
    setLayout(column({row({m_name, Wide{m_users}, actionLink(actions.probe), m_edit, m_fold}, space::medium,
                          {space::page, space::tiny, space::section, 0}),
                      row({m_tabBar, Stretch()}, 0, {space::medium, 0, 0, 0}), Wide{m_body}},
                     0));

    connect(m_fold, &QPushButton::clicked, this, [this] { setExpanded(!isExpanded()); });
    connect(m_tabBar, &QTabBar::tabBarClicked, this, [this] { setExpanded(true); });
    connect(&connections, &ConnectionStore::changed, this, &DetailPane::updateUsers);
    connect(&m_store.host(), &Host::configChanged, this, &DetailPane::updateUsers);

    connect(m_tabBar, &QTabBar::currentChanged, m_tabs, &QStackedWidget::setCurrentIndex);
    connect(m_tabBar, &QTabBar::currentChanged, this, &DetailPane::updateBanner);
    connect(&actions.signIns->store(), &SignInStore::changed, this, &DetailPane::updateSignInTab);
    connect(m_remedy, &QPushButton::clicked, &actions, &ServerActions::applyRemedy);
    connect(actions.probe, &QAction::triggered, this, [this] {
        showTab(m_overview);
        m_overview->probe();
    });
    connect(&actions, &ServerActions::settingsWanted, this, &DetailPane::showSettings);
    connect(m_settings, &ServerSettingsTab::toolsRequested, this, &DetailPane::showTools);
    connect(m_tools, &ToolsTab::logRequested, this, &DetailPane::showLog);
    connect(&m_store, &ServerStore::serverChanged, this, [this](const QString &name) {
        if (name != m_server)
            return;
        updateBanner();
        updateUsers();
    });
}

void DetailPane::showServer(const QString &name)
{
    if (std::exchange(m_server, name) == name)
        return;
    m_name->setText(name);
    updateUsers();
    m_tools->showServer(name);
    m_resources->showServer(name);
    m_prompts->showServer(name);
    m_logs->showServer(name);
    m_traffic->showServer(name);
    m_overview->showServer(name);
    m_settings->showServer(name);
    m_signIn->showServer(name);
    updateSignInTab();
    showSignIn();
}

void DetailPane::showTools()
{
    showTab(m_tools);
}

void DetailPane::showLog()
{
    showTab(m_logs);
}

void DetailPane::showSettings()
{
    showTab(m_settings);
}

void DetailPane::showTab(QWidget *tab)
{
    m_tabBar->setCurrentIndex(m_tabs->indexOf(tab));
    setExpanded(true);
}

void DetailPane::setExpanded(bool expanded)
{
    if (expanded == isExpanded())
        return;
    m_body->setVisible(expanded);
    setSizePolicy(QSizePolicy::Preferred, expanded ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    m_fold->setIcon(themedIcon(expanded ? "chevron-down" : "chevron-up"));
    m_fold->setToolTip(expanded ? tr("Hide details") : tr("Show details"));
    m_fold->setAccessibleName(m_fold->toolTip());
    emit expandedChanged(expanded);
}

void DetailPane::updateUsers()
{
    const ServerView *view = m_store.find(m_server);
    const QStringList users = view && view->status.enabled ? m_connections.usersOf(view->status) : QStringList();
    m_users->setText(users.isEmpty() ? QString() : tr("Used by %1").arg(QLocale().createSeparatedList(users)));
}

void DetailPane::showSignIn()
{
    updateSignInTab();
    if (m_tabBar->isTabVisible(m_tabs->indexOf(m_signIn)))
        showTab(m_signIn);
}

/// The tab is there only while the server has a sign-in under way, or one that failed.
void DetailPane::updateSignInTab()
{
    const bool hasSignIn = m_actions.signIns->store().find(m_server) != nullptr;
    if (!hasSignIn && m_tabs->currentWidget() == m_signIn)
        showTools();
    m_tabBar->setTabVisible(m_tabs->indexOf(m_signIn), hasSignIn);
    m_tabBar->updateGeometry();
    updateBanner();
}

void DetailPane::focusContent()
{
    setExpanded(true);
    const auto *page = qobject_cast<Page *>(m_tabs->currentWidget());
    (page && page->content()->isVisible() ? page->content() : m_tabBar)->setFocus(Qt::TabFocusReason);
}

bool DetailPane::focusSearch()
{
    auto *page = qobject_cast<Page *>(m_tabs->currentWidget());
    if (page)
        page->focusSearch();
    return page != nullptr;
}

void DetailPane::updateBanner()
{
    const ServerView *view = m_store.find(m_server);
    const ServerStatus status = view ? view->status : ServerStatus();
    const Remedy remedy = status.remedy();
    const bool signsIn = remedy == Remedy::SignIn;
    m_remedy->setText(signsIn && !status.signIn.missingScopes.isEmpty() ? tr("Request missing scope")
                                                                        : Format::remedy(status));
    // The row has the remedy. Only a sign-in, with its other ways, is offered here too.
    m_remedy->setVisible(signsIn);
    m_edit->setVisible(remedy != Remedy::Edit);
    m_otherWays->setVisible(signsIn);
    m_copy->setVisible(!signsIn && status.error);
    const bool shows = remedy != Remedy::None && m_tabs->currentWidget() != m_signIn;
    m_banner->setMessage(signsIn || !status.error ? Tone::Attention : toneOf(status.state),
                         shows ? ServerTableModel::secondLine(status) : QString(),
                         m_tabs->currentWidget() == m_logs ? QString() : status.error.value_or(Error()).detail);
}

QString DetailPane::details() const
{
    const ServerStatus &status = m_store.find(m_server)->status;
    const Error error = status.error.value_or(Error());
    const QString target =
        status.sandbox ? status.target + u'\n' + describeSandbox(*status.sandbox).toString() : status.target;
    return QStringList{status.name + ": " + target, error.message.toString(), error.detail}.join(u'\n').trimmed();
}

} // namespace patchbay
