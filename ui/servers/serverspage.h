#pragma once

#include "models/agents/connectionstore.h"
#include "ui/servers/servertable.h"
#include "ui/widgets/page.h"

class QLineEdit;
class QPushButton;
class QSplitter;

namespace patchbay {

class DetailPane;
class ElidedLabel;
class EmptyState;
class ServerActions;

/// The table of servers, with the current one's pane under it.
class ServersPage : public Page
{
    Q_OBJECT

public:
    /// It shows `welcome` while the config has no server.
    ServersPage(ConnectionStore &connections, ServerActions &actions, QWidget *welcome);

    void focusSearch() override;
    QWidget *content() const override { return m_table; }
    void select(const QString &server);
    QAction *compactAction() const { return m_compact; }
    DetailPane &detail() const { return *m_detail; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLineEdit *search() const override { return m_search; }
    void connectTable();
    void applyDensity();
    void fitTable();
    void followCurrentRow();
    void updateSummary();
    void updateEmptyState();

    ServerStore &m_store;
    ServerActions &m_actions;
    ServerTableModel *m_model;
    ServerFilterModel *m_filter;
    ElidedLabel *m_countLine;
    QLineEdit *m_search;
    QPushButton *m_signInToAll;
    QAction *m_compact;
    QWidget *m_usualControls;
    QWidget *m_bulkControls; ///< They take the place of the usual ones while several rows are selected.
    ServerTable *m_table;
    EmptyState *m_emptyState;
    DetailPane *m_detail;
    QSplitter *m_splitter;
    QWidget *m_welcome;
};

} // namespace patchbay
