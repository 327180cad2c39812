#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/page.h"

namespace patchbay {

class AgentTableModel;
class Banner;
class ElidedLabel;
class EmptyState;
class SetupPane;
class TableView;

/// Who is connected to the endpoint, and how to connect another.
class AgentsPage : public Page
{
    Q_OBJECT

public:
    explicit AgentsPage(ServerStore &store);

    QWidget *content() const override;

private:
    void refresh();

    const Host &m_host;
    AgentTableModel *m_model;
    ElidedLabel *m_countLine;
    Banner *m_warning;
    TableView *m_table;
    EmptyState *m_emptyState;
    SetupPane *m_setup;
};

} // namespace patchbay
