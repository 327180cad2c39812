#pragma once

#include "models/common/serverstore.h"

#include <QWidget>

namespace patchbay {

/// Run for the tool on show, and Accept or Hide if that is new or has changed.
class ToolActionBar : public QWidget
{
    Q_OBJECT

public:
    explicit ToolActionBar(ServerStore &store);

    /// Accepting is refused if the server's list is no longer that of `revision`, which the person has seen.
    void offerFor(const QString &server, const std::optional<Tool> &tool, quint64 revision);

private:
    QPushButton *m_accept;
    QPushButton *m_hide;
    QString m_server;
    Tool m_tool;
    quint64 m_revision = 0;
};

} // namespace patchbay
