#pragma once

#include "models/agents/accessstore.h"
#include "ui/widgets/page.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace patchbay {

class AccessTab;
class AgentActivityTab;
class AgentAvatar;
class Banner;
class CostSummary;
class ElidedLabel;
class OfferedToolModel;
class OfferedToolsTab;
class SetupPane;

/// The selected agent: its access, what it sees and what that costs, its activity, and its set-up.
class AgentPane : public Page
{
    Q_OBJECT

public:
    explicit AgentPane(AccessStore &store);

    void showAgent(const AgentId &agent);
    QWidget *content() const override;

private:
    enum Tab { Access, Tools, Activity, Setup };

    QLineEdit *search() const override;
    void offerTabs();
    void showCurrentTab();
    void updateSubtitle();
    void updateCost();
    void confirmRemoval();

    AccessStore &m_store;
    AgentId m_agent;
    OfferedToolModel *m_tools;
    AgentAvatar *m_avatar;
    ElidedLabel *m_title;
    ElidedLabel *m_subtitle;
    QPushButton *m_remove;
    QTabBar *m_tabBar;
    Banner *m_overLimit;
    CostSummary *m_cost;
    QWidget *m_costSection;
    QStackedWidget *m_tabs;
    AccessTab *m_accessTab;
    OfferedToolsTab *m_toolsTab;
    AgentActivityTab *m_activityTab;
    SetupPane *m_setup;
};

} // namespace patchbay
