#include "ui/agents/agentpane.h"

#include "models/agents/accesstablemodel.h"
#include "models/agents/agentlistmodel.h"
#include "models/common/format.h"
#include "ui/agents/accesstab.h"
#include "ui/agents/agentactivitytab.h"
#include "ui/agents/agentdialogs.h"
#include "ui/agents/agentlist.h"
#include "ui/agents/connectdialog.h"
#include "ui/agents/connectionbanner.h"
#include "ui/agents/costsummary.h"
#include "ui/agents/offeredtoolstab.h"
#include "ui/agents/setuppane.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linkbutton.h"

#include <QAction>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace patchbay {

AgentPane::AgentPane(AccessStore &store, ConnectionStore &connections)
    : m_store(store)
    , m_connections(connections)
    , m_tools(new OfferedToolModel(store.servers(), this))
    , m_avatar(new AgentAvatar)
    , m_title(new ElidedLabel(fonts::heading(), QPalette::WindowText))
    , m_subtitle(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText, Qt::ElideMiddle))
    , m_remove(new LinkButton("removeAgent", tr("Remove…")))
    , m_disconnect(new LinkButton("disconnectAgent", tr("Disconnect…")))
    , m_connection(new ConnectionBanner(connections))
    , m_tabBar(new QTabBar)
    , m_overLimit(new Banner("agentOverLimit", {space::page, 0, space::page, space::medium}))
    , m_cost(new CostSummary)
    , m_costSection(widgetWith(column({m_cost, m_overLimit, divider()}, 0)))
    , m_tabs(new QStackedWidget)
    , m_accessTab(new AccessTab(store))
    , m_toolsTab(new OfferedToolsTab(store.servers(), m_tools))
    , m_activityTab(new AgentActivityTab(store))
    , m_setUpAlready(new Banner("setUpAlready", {space::page, space::medium, space::page, 0}))
    , m_setup(new SetupPane(store.servers()))
    , m_setUpByHand(namedAction(this, "setUpByHand", tr("Set up manually")))
    , m_body(new EmptyState("agentEmpty",
                            widgetWith(column({row({m_tabBar, Stretch()}, 0, {space::medium, 0, space::page, 0}),
                                               divider(), m_costSection, Wide{m_tabs}},
                                              0))))
{
    m_body->makeActionPrimary();
    m_title->setObjectName("agentTitle");
    m_subtitle->setObjectName("agentSubtitle");

    m_tabBar->setObjectName("agentTabs");
    m_tabBar->setAccessibleName(tr("Details"));
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(false);

    for (QWidget *tab : std::initializer_list<QWidget *>{
             m_accessTab, m_toolsTab, m_activityTab, scroller(widgetWith(column({m_setUpAlready, Wide{m_setup}}, 0)))})
        m_tabs->addWidget(tab);
    setLayout(column({row({m_avatar, Wide{widgetWith(column({m_title, m_subtitle}, 0))}, m_disconnect, m_remove},
                          space::medium, {space::page, space::medium, space::page, 0}),
                      m_connection, Wide{m_body}},
                     0));

    fetchWhileShown(*m_tools);
    connect(m_tools, &OfferedToolModel::fetched, this, &AgentPane::updateCost);
    connect(m_tabBar, &QTabBar::currentChanged, this, &AgentPane::showCurrentTab);
    connect(m_remove, &QPushButton::clicked, this, &AgentPane::confirmRemoval);
    connect(m_disconnect, &QPushButton::clicked, this, [this] {
        (new ConnectDialog(m_connections, m_agent.name, ConnectDialog::Action::Disconnect, this))->open();
    });
    connect(m_setUpByHand, &QAction::triggered, this, [this] {
        m_store.servers().send(ChangeAccess{m_agent.name});
        m_tabBar->setCurrentIndex(Setup);
    });
    connect(&connections, &ConnectionStore::changed, this, &AgentPane::updateConnection);
    connect(&store, &AccessStore::changed, this, [this] {
        if (hasAccess() != m_hadAccess)
            showAgent(m_agent);
    });
    connect(m_cost, &CostSummary::budgetChangeWanted, this, [this] {
        if (const AgentAccess *access = m_store.config().accessOf(m_agent.name))
            (new BudgetDialog(m_store, *access, this))->open();
    });
    connect(&store.servers().host(), &Host::agentsChanged, this, &AgentPane::updateSubtitle);
}

QWidget *AgentPane::content() const
{
    return m_tabBar;
}

QLineEdit *AgentPane::search() const
{
    const int tab = m_tabs->currentIndex();
    return tab == Access ? m_accessTab->search() : tab == Tools ? m_toolsTab->search() : nullptr;
}

void AgentPane::showAgent(AgentId agent)
{
    // Between two agents of one kind the tab stays, so that they can be compared.
    if (std::exchange(m_agent, agent).kind != agent.kind || m_tabBar->count() == 0)
        offerTabs();
    m_avatar->setTitle(AgentListModel::titleOf(agent));
    m_title->setText(AgentListModel::titleOf(agent));
    m_hadAccess = hasAccess();
    m_accessTab->showAgent(agent.name);
    m_toolsTab->showAgent(agent);
    m_activityTab->showAgent(agent);
    m_setup->showAgent(agent.name);
    m_tools->showAgent(agent);
    updateConnection();
}

bool AgentPane::hasAccess() const
{
    return m_store.config().accessOf(m_agent.name) != nullptr;
}

/// An agent that was only found has nothing to show in the tabs.
void AgentPane::updateConnection()
{
    const AgentConnection *known = m_connections.find(m_agent.name);
    const bool hasEntry = known && known->hasEntry();
    const bool isOnlyFound = known && !hasAccess();
    m_disconnect->setVisible(hasEntry);
    m_setUpAlready->setMessage(
        Tone::Good,
        hasEntry
            ? tr("Patchbay is already in this agent’s config. You need the steps below only to set it up another way.")
            : QString());
    m_remove->setVisible(hasAccess() && !hasEntry);
    m_connection->showAgent(isOnlyFound && known->problem.isEmpty() ? QString() : m_agent.name);
    const EmptyState::Content offer{
        "agents",
        hasEntry ? tr("%1 has no access rules of its own").arg(agentTitle(m_agent.name))
                 : tr("%1 does not use Patchbay yet").arg(agentTitle(m_agent.name)),
        tr("Connect this agent to share your servers with it and choose which tools it can use. You can review the change to its config first."),
        tr("Connect…"),
        [this] { (new ConnectDialog(m_connections, m_agent.name, ConnectDialog::Action::Connect, this))->open(); },
        m_setUpByHand};
    m_body->setContent(isOnlyFound ? std::optional(offer) : std::nullopt);
    updateSubtitle();
}

/// Hiding tabs instead would leave the bar with a stale size in Qt 6.4.
void AgentPane::offerTabs()
{
    const QStringList titles{tr("Access"), tr("Tools it sees"), tr("Activity"), tr("Setup")};
    const QSignalBlocker blocker(m_tabBar);
    while (m_tabBar->count() > 0)
        m_tabBar->removeTab(0);
    const int first = m_agent.kind == AgentId::Kind::Named ? Access : Tools;
    const int last = m_agent.kind == AgentId::Kind::Hermes ? Tools : Setup;
    for (int tab = first; tab <= last; ++tab)
        m_tabBar->setTabData(m_tabBar->addTab(titles[tab]), tab);
    showCurrentTab();
}

void AgentPane::showCurrentTab()
{
    const int tab = m_tabBar->tabData(m_tabBar->currentIndex()).toInt();
    m_tabs->setCurrentIndex(tab);
    m_costSection->setVisible(tab == Access || tab == Tools);
}

void AgentPane::updateSubtitle()
{
    const Host &host = m_store.servers().host();
    const QList<AgentInfo> running = m_store.runningOf(m_agent);
    QStringList projects;
    for (const AgentInfo &instance : running)
        projects.append(Format::shortPath(instance.project, host));
    projects.removeAll(QString());
    projects.removeDuplicates();
    if (m_agent.kind == AgentId::Kind::Hermes)
        m_subtitle->setText(tr("Reads %1 directly").arg(host.config().shortFile));
    else if (!running.isEmpty())
        m_subtitle->setText(projects.isEmpty() ? tr("Running") : tr("Running in %1").arg(projects.join(", ")));
    else if (const AgentConnection *known = m_connections.find(m_agent.name))
        m_subtitle->setText(Format::shortPath(known->configFile, host));
    else
        m_subtitle->setText(m_agent.kind == AgentId::Kind::Named ? tr("Not running. See the Setup tab to connect it.")
                                                                 : tr("Any agent that connects without a name"));
}

void AgentPane::updateCost()
{
    const AgentTools tools = m_tools->tools().value_or(AgentTools());
    const std::optional<qsizetype> limit = tools.limits.tools;
    m_cost->setTools(m_tools->tools(), m_agent.kind == AgentId::Kind::Named);
    m_accessTab->model().setOfferedTools(tools.callable);
    m_overLimit->setMessage(
        Tone::Attention,
        limit && tools.listed().size() > limit
            ? tr("This agent supports at most %L1 tools. Choose Automatic or Search, or select fewer servers.")
                  .arg(*limit)
            : QString());
}

void AgentPane::confirmRemoval()
{
    ask(this, tr("Remove %1?").arg(AgentListModel::titleOf(m_agent)),
        tr("This deletes the agent’s access rules, so it no longer gets tools from Patchbay. You can undo this."),
        {{"confirmRemoveAgent", tr("Remove"),
          [this, agent = m_agent.name] { m_store.servers().send(RemoveAccess{agent}); }, Choice::Risky}});
}

} // namespace patchbay
