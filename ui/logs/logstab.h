#pragma once

#include "models/servers/logmodel.h"
#include "ui/widgets/page.h"
#include "ui/widgets/tableview.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace patchbay {

class Banner;
class EmptyState;
class SwitchButton;

/// One server's log. It follows the newest line only while it is scrolled to the bottom.
class LogsTab : public Page
{
    Q_OBJECT

public:
    explicit LogsTab(Host &host);

    void showServer(const QString &name);
    QWidget *content() const override { return m_table; }

private:
    QLineEdit *search() const override { return m_search; }
    void setUpTable();
    void applyFilter();
    void onLinesChanged();
    QList<LogLine> linesAt(const QList<int> &rows) const;
    QList<LogLine> listedLines() const;
    void copy();
    void save(QPushButton *button);

    QString m_server;
    LogModel *m_model;
    QLineEdit *m_search;
    QComboBox *m_level;
    QLabel *m_dropped;
    SwitchButton *m_follow;
    Banner *m_saveError;
    TableView *m_table;
    EmptyState *m_emptyState;
};

} // namespace patchbay
