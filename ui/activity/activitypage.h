#pragma once

#include "models/activity/activitymodel.h"
#include "models/common/serverstore.h"
#include "ui/widgets/page.h"

class QComboBox;
class QPlainTextEdit;

namespace patchbay {

class ActivityChart;
class Banner;
class ElidedLabel;
class EmptyState;
class SwitchButton;
class TableView;

/// The calls that went through Patchbay, as a chart and a table, with the current one's details.
class ActivityPage : public Page
{
    Q_OBJECT

public:
    explicit ActivityPage(ServerStore &store);

    QWidget *content() const override;

private:
    QLineEdit *search() const override { return m_search; }
    void applyQuery();
    void refresh();
    void showDetails();

    Host &m_host;
    ActivityModel *m_model;
    ElidedLabel *m_countLine;
    QLineEdit *m_search;
    QComboBox *m_span;
    SwitchButton *m_onlyFailures;
    SwitchButton *m_keepPayloads;
    Banner *m_problem;
    ActivityChart *m_chart;
    TableView *m_table;
    QPlainTextEdit *m_details;
    EmptyState *m_emptyState = nullptr;
    QPointer<Request> m_payloadRequest;
};

} // namespace patchbay
