#pragma once

#include "models/agents/accessstore.h"
#include "ui/widgets/page.h"

namespace patchbay {

class ActivityModel;
class AgentTableModel;
class Banner;
class EmptyState;
class TableView;

/// An agent's running instances with their projects, and its latest calls.
class AgentActivityTab : public Page
{
    Q_OBJECT

public:
    explicit AgentActivityTab(AccessStore &store);

    void showAgent(const AgentId &agent);
    QWidget *content() const override;

private:
    void refresh();
    void showCause();

    AgentId m_agent;
    AgentTableModel *m_instances;
    ActivityModel *m_calls;
    TableView *m_instanceTable;
    TableView *m_callTable;
    Banner *m_cause;
    EmptyState *m_emptyState;
};

} // namespace patchbay
