#pragma once

#include "models/servers/trafficmodel.h"
#include "ui/widgets/page.h"
#include "ui/widgets/tableview.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace patchbay {

class Banner;
class EmptyState;
class ExchangeView;

/// One server's messages and HTTP exchanges, with the current request beside its response.
class TrafficTab : public Page
{
    Q_OBJECT

public:
    explicit TrafficTab(Host &host);

    void showServer(const QString &name);
    QWidget *content() const override { return m_table; }

private:
    QLineEdit *search() const override { return m_search; }
    void setUpTable();
    void applyQuery();
    void refresh();
    void showCurrent();
    void exportListed();
    void reportSave(const Status &saved);

    QString m_server;
    TrafficModel *m_model;
    TrafficFilterModel *m_filter;
    QLineEdit *m_search;
    QComboBox *m_show;
    QPushButton *m_export;
    Banner *m_saveError;
    TableView *m_table;
    ExchangeView *m_exchange;
    EmptyState *m_emptyState = nullptr;
    bool m_follows = true;
};

} // namespace patchbay
