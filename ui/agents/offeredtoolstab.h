#pragma once

#include "models/agents/offeredtoolmodel.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace patchbay {

class EmptyState;
class TableView;

/// Exactly the tools that an agent gets, under the names that it sees.
class OfferedToolsTab : public QWidget
{
    Q_OBJECT

public:
    OfferedToolsTab(ServerStore &store, OfferedToolModel *model);

    void showAgent(const AgentId &agent);
    QLineEdit *search() const { return m_search; }

private:
    void refresh();
    /// Null unless it is a server's tool.
    const OfferedTool *currentTool() const;

    OfferedToolModel *m_model;
    QLabel *m_note;
    QLineEdit *m_search;
    QPushButton *m_override;
    TableView *m_table;
    EmptyState *m_emptyState;
};

} // namespace patchbay
