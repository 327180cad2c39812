#include "ui/servers/detailpane.h"

#include "models/common/format.h"
#include "models/servers/servertablemodel.h"
#include "ui/logs/logstab.h"
#include "ui/overview/overviewtab.h"
#include "ui/run/resourceprompttab.h"
#include "ui/servers/serveractions.h"
#include "ui/signin/signinactions.h"
#include "ui/signin/signintab.h"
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

DetailPane::DetailPane(ServerStore &store, ServerActions &actions)
    : m_store(store)
    , m_actions(actions)
    , m_name(new ElidedLabel(fonts::heading(), QPalette::WindowText))
    , m_tabBar(new QTabBar)
    , m_buttons(widgetWith(row({actionButton(actions.probe), actionButton(actions.edit)})))
    , m_banner(new Banner("serverBanner", {space::page, space::medium, space::page, 0}))
    , m_copy(copyButton("copyDetails", tr("Copy details"), [this] { return details(); }))
    , m_otherWays(pushButton("otherWays", tr("Other ways")))
    , m_remedy(pushButton("remedy", {}))
    , m_tabs(new QStackedWidget)
    , m_tools(new ToolsTab(store))
    , m_resources(new ResourcePromptTab(store, ResourcePromptModel::Kind::Resources))
    , m_prompts(new ResourcePromptTab(store, ResourcePromptModel::Kind::Prompts))
    , m_logs(new LogsTab(store.host()))
    , m_traffic(new TrafficTab(store.host()))
    , m_overview(new OverviewTab(store, *actions.signIns))
    , m_signIn(new SignInTab(actions.signIns->store()))
{
    m_name->setObjectName("detailName");
    m_name->setMaximumWidth(280);
    m_tabBar->setObjectName("detailTabs");
    m_tabBar->setAccessibleName(tr("Details"));
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(false);
    for (const QString &title :
         {tr("Tools"), tr("Resources"), tr("Prompts"), tr("Logs"), tr("Traffic"), tr("Overview"), tr("Sign-in")})
        m_tabBar->addTab(title);
    for (QWidget *tab :
         std::initializer_list<QWidget *>{m_tools, m_resources, m_prompts, m_logs, m_traffic, m_overview, m_signIn})
        m_tabs->addWidget(tab);
    m_tabs->setMinimumHeight(7 * metrics::controlHeight());
    auto *ways = new QMenu(m_otherWays);
    ways->addActions({actions.signIns->withBuiltInBrowser, actions.signIns->withDeviceCode});
    m_otherWays->setMenu(ways);
    m_banner->addButton(m_copy);
    m_banner->addButton(m_otherWays);
    m_banner->addButton(m_remedy);

    QBoxLayout *header =
        row({m_name, m_tabBar, Stretch(), m_buttons}, space::control, {space::page, 0, space::page, 0});
    header->insertSpacing(1, space::control);
    setLayout(column({header, divider(), m_banner, Wide{m_tabs}}, 0));

    connect(m_tabBar, &QTabBar::currentChanged, m_tabs, &QStackedWidget::setCurrentIndex);
    connect(m_tabBar, &QTabBar::currentChanged, this, &DetailPane::updateBanner);
    connect(&actions.signIns->store(), &SignInStore::changed, this, &DetailPane::updateSignInTab);
    connect(m_remedy, &QPushButton::clicked, &actions, &ServerActions::applyRemedy);
    connect(actions.probe, &QAction::triggered, this, [this] {
        m_tabBar->setCurrentIndex(m_tabs->indexOf(m_overview));
        m_overview->probe();
    });
    connect(m_tools, &ToolsTab::logRequested, this, &DetailPane::showLog);
    connect(&store, &ServerStore::serverChanged, this, [this](const QString &name) {
        if (name == m_server)
            updateBanner();
    });
}

void DetailPane::showServer(const QString &name)
{
    if (std::exchange(m_server, name) == name)
        return;
    m_name->setText(name);
    m_tools->showServer(name);
    m_resources->showServer(name);
    m_prompts->showServer(name);
    m_logs->showServer(name);
    m_traffic->showServer(name);
    m_overview->showServer(name);
    m_signIn->showServer(name);
    updateSignInTab();
    showSignIn();
}

void DetailPane::showTools()
{
    m_tabBar->setCurrentIndex(m_tabs->indexOf(m_tools));
}

void DetailPane::showLog()
{
    m_tabBar->setCurrentIndex(m_tabs->indexOf(m_logs));
}

void DetailPane::resizeEvent(QResizeEvent *)
{
    fitHeader();
}

/// The buttons give way to the tabs and the name. The row's menu has their commands too.
void DetailPane::fitHeader()
{
    const int name = std::min(m_name->sizeHint().width(), 5 * fontMetrics().height());
    m_buttons->setVisible(name + m_tabBar->sizeHint().width() + m_buttons->sizeHint().width() + 3 * space::page
                          <= width());
}

void DetailPane::showSignIn()
{
    updateSignInTab();
    if (const int tab = m_tabs->indexOf(m_signIn); m_tabBar->isTabVisible(tab))
        m_tabBar->setCurrentIndex(tab);
}

/// The tab is there only while the server has a sign-in under way, or one that failed.
void DetailPane::updateSignInTab()
{
    const bool hasSignIn = m_actions.signIns->store().find(m_server) != nullptr;
    if (!hasSignIn && m_tabs->currentWidget() == m_signIn)
        showTools();
    m_tabBar->setTabVisible(m_tabs->indexOf(m_signIn), hasSignIn);
    m_tabBar->updateGeometry();
    fitHeader();
    updateBanner();
}

void DetailPane::focusContent()
{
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
    m_remedy->setText(signsIn && !status.signIn.missingScopes.isEmpty() ? tr("Ask for the missing scope")
                                                                        : Format::remedy(status));
    m_otherWays->setVisible(signsIn);
    m_copy->setVisible(!signsIn);
    const bool shows = remedy != Remedy::None && m_tabs->currentWidget() != m_signIn;
    m_banner->setMessage(signsIn ? Tone::Attention : toneOf(status.state),
                         shows ? ServerTableModel::secondLine(status) : QString(),
                         m_tabs->currentWidget() == m_logs ? QString() : status.error.value_or(Error()).detail);
}
QString DetailPane::details() const
{
    const ServerStatus &status = m_store.find(m_server)->status;
    const Error error = status.error.value_or(Error());
    return QStringList{status.name + ": " + status.target, error.message.toString(), error.detail}
        .join(u'\n')
        .trimmed();
}

} // namespace patchbay
