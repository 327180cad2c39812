#pragma once

#include "models/agents/accessstore.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace patchbay {

class AccessTableModel;
class EmptyState;
class SegmentedControl;
class SwitchButton;
class TableView;

/// Where one named agent's access is changed.
class AccessTab : public QWidget
{
    Q_OBJECT

public:
    explicit AccessTab(AccessStore &store);

    void showAgent(const QString &agent);
    AccessTableModel &model() const { return *m_model; }
    QLineEdit *search() const { return m_search; }

private:
    void setUpTable();
    void refresh();
    void chooseServers(int choice);
    void setPermission(int row, Permission permission);
    void toggleCurrent();

    AccessStore &m_store;
    QString m_agent;
    AccessTableModel *m_model;
    SwitchButton *m_readOnly;
    SegmentedControl *m_mode;
    SegmentedControl *m_servers;
    QLineEdit *m_search;
    QPushButton *m_rules;
    TableView *m_table;
    EmptyState *m_emptyState;
};

} // namespace patchbay
