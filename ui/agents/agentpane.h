#pragma once

#include "models/agents/accessstore.h"
#include "models/agents/connectionstore.h"
#include "ui/widgets/page.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace patchbay {

class AccessTab;
class AgentActivityTab;
class AgentAvatar;
class Banner;
class ConnectionBanner;
class CostSummary;
class ElidedLabel;
class EmptyState;
class OfferedToolModel;
class OfferedToolsTab;
class SetupPane;

/// The selected agent: its access, what it sees and what that costs, its activity, and its set-up.
class AgentPane : public Page
{
    Q_OBJECT

public:
    AgentPane(AccessStore &store, ConnectionStore &connections);

    void showAgent(AgentId agent);
    QWidget *content() const override;

private:
    enum Tab { Access, Tools, Activity, Setup };

    QLineEdit *search() const override;
    bool hasAccess() const;
    void updateConnection();
    void offerTabs();
    void showCurrentTab();
    void updateSubtitle();
    void updateCost();
    void confirmRemoval();

    AccessStore &m_store;
    ConnectionStore &m_connections;
    AgentId m_agent;
    bool m_hadAccess = false;
    OfferedToolModel *m_tools;
    AgentAvatar *m_avatar;
    ElidedLabel *m_title;
    ElidedLabel *m_subtitle;
    QPushButton *m_remove;
    QPushButton *m_disconnect;
    ConnectionBanner *m_connection;
    QTabBar *m_tabBar;
    Banner *m_overLimit;
    CostSummary *m_cost;
    QWidget *m_costSection;
    QStackedWidget *m_tabs;
    AccessTab *m_accessTab;
    OfferedToolsTab *m_toolsTab;
    AgentActivityTab *m_activityTab;
    Banner *m_setUpAlready;
    SetupPane *m_setup;
    QAction *m_setUpByHand;
    EmptyState *m_body;
};

} // namespace patchbay
