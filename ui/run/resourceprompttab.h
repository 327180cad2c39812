#pragma once

#include "models/common/serverstore.h"
#include "models/servers/resourcepromptmodel.h"
#include "ui/widgets/page.h"
#include "ui/widgets/tableview.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;
class QSortFilterProxyModel;

namespace patchbay {

class EmptyState;
class ResultView;
class SchemaField;
class ToneLabel;

/// The Resources tab or the Prompts tab: a list, what the current item wants filled in, and what it holds. It asks the
/// server only while it is shown.
class ResourcePromptTab : public Page
{
    Q_OBJECT

public:
    ResourcePromptTab(ServerStore &store, ResourcePromptModel::Kind kind);

    void showServer(const QString &name);
    QWidget *content() const override { return m_table; }

private:
    QLineEdit *search() const override { return m_search; }
    void follow();
    void updateEmptyState();
    const ResourcePromptModel::Item *currentItem() const;
    void showCurrent();
    void read();
    void showReply(const Result<CallResult> &reply);

    ServerStore &m_store;
    bool m_isPrompts;
    QString m_server;
    std::optional<QStringList> m_loadedFor;
    ResourcePromptModel *m_model;
    QSortFilterProxyModel *m_filter;
    QLineEdit *m_search;
    TableView *m_table;
    QLabel *m_description;
    QBoxLayout *m_formPlace;
    SchemaField *m_form = nullptr;
    QPushButton *m_read;
    ToneLabel *m_fault;
    ResultView *m_result;
    QScrollArea *m_scroller = nullptr;
    EmptyState *m_emptyState = nullptr;
    QPointer<Request> m_request;
};

} // namespace patchbay
