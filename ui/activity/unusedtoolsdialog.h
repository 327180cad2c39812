#pragma once

#include "models/agents/connectionstore.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

class UnusedToolModel;

/// Lists the enabled tools that no agent called, says what that figure leaves out, and disables those that are checked.
class UnusedToolsDialog : public Dialog
{
    Q_OBJECT

public:
    UnusedToolsDialog(ConnectionStore &connections, const ToolUsage &usage, QWidget *parent);

    /// Whether a history that goes this far back speaks for the whole 30 days.
    static bool isFullHistory(Duration reach);
    /// "12 days".
    static QString reachText(Duration reach);

private:
    static QString caveats(Duration reach, bool hasHermes);
    QWidget *makeTable();
    void showSavings();
    void disableChecked();

    ServerStore &m_store;
    UnusedToolModel *m_model;
    QLabel *m_savings;
    QPushButton *m_disable;
};

} // namespace patchbay
