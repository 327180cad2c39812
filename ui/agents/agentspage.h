#pragma once

#include "models/agents/accessstore.h"
#include "models/agents/connectionstore.h"
#include "ui/widgets/page.h"

class QPushButton;

namespace patchbay {

class AgentListModel;
class AgentPane;
class Banner;
class TableView;

/// The agents, with the selected one's pane beside them.
class AgentsPage : public Page
{
    Q_OBJECT

public:
    explicit AgentsPage(ConnectionStore &connections);

    /// The row for plain `serve` if the name is empty.
    void select(const QString &agent);
    void focusSearch() override;
    QWidget *content() const override;

private:
    void updateBanner();

    AccessStore *m_store;
    AgentListModel *m_model;
    QPushButton *m_add;
    Banner *m_warning;
    QPushButton *m_restart;
    TableView *m_list;
    AgentPane *m_pane;
};

} // namespace patchbay
