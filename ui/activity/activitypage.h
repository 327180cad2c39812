#pragma once

#include "models/activity/activitymodel.h"
#include "models/agents/connectionstore.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/page.h"

class QComboBox;
class QPushButton;

namespace patchbay {

class Banner;
class CallDetails;
class ElidedLabel;
class SegmentedControl;
class SwitchButton;
class TableView;
class UnusedToolsOffer;

/// The calls that went through Patchbay: a chart, and a table of the calls or of their totals.
class ActivityPage : public Page
{
    Q_OBJECT

public:
    explicit ActivityPage(ConnectionStore &connections);

    QWidget *content() const override;

private:
    using FileWriter = QByteArray (*)(const Activity &);

    /// What clicks on totals have chosen. Empty for all.
    struct Narrowing
    {
        QString agent{};
        QString server{};
        QString tool{};
    };

    QLineEdit *search() const override { return m_search; }
    TableView *shownTable() const;
    QLayout *makeToolbar();
    QWidget *makeFooter(ServerStore &store);
    void offerExports();

    void applyFilter();
    void showView(CallGrouping grouping);
    void showCallsOf(const QModelIndex &total);
    void narrowTo(const Narrowing &narrowing);
    void refresh();
    QString countText() const;
    std::optional<EmptyState::Content> emptyContent();
    void showDetails();
    void exportCalls(const QString &fileName, FileWriter write);

    ConnectionStore &m_connections;
    Host &m_host;
    ActivityModel *m_model;
    Narrowing m_narrowing;
    ElidedLabel *m_countLine;
    QLineEdit *m_search;
    QComboBox *m_span;
    QPushButton *m_export;
    SegmentedControl *m_view;
    QPushButton *m_clearNarrowing;
    SwitchButton *m_onlyFailures;
    SwitchButton *m_keepPayloads;
    Banner *m_problem;
    Banner *m_exportNotice;
    TableView *m_calls;
    TableView *m_totals;
    CallDetails *m_details;
    UnusedToolsOffer *m_unusedTools;
    EmptyState *m_emptyState = nullptr;
    QWidget *m_footer = nullptr;
    QPointer<Request> m_exportRequest;
};

} // namespace patchbay
