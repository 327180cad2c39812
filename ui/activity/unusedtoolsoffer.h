#pragma once

#include "models/agents/connectionstore.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace patchbay {

/// One line that says how many enabled tools no agent has called, and leads to the UnusedToolsDialog. It is hidden
/// while there are none, and while no agent has called anything.
class UnusedToolsOffer : public QWidget
{
    Q_OBJECT

public:
    explicit UnusedToolsOffer(ConnectionStore &connections);

    /// Reads the history again.
    void count();
    /// Looks at the servers again.
    void refresh();

private:
    ConnectionStore &m_connections;
    QLabel *m_text;
    QPushButton *m_review;
    Result<ToolUsage> m_usage = ToolUsage();
    QPointer<Request> m_request;
    std::optional<quint64> m_countedRevision;
    bool m_isOutdated = false;
};

} // namespace patchbay
