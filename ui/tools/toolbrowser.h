#pragma once

#include "models/tools/tooltablemodel.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/tableview.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace patchbay {

class ToolActionBar;
class ToolInspector;

/// A table of tools with the current one's details beside it. It serves the Tools tab and the All tools page, which
/// each place its search field and buttons in their own layout.
class ToolBrowser : public QWidget
{
    Q_OBJECT

public:
    enum class Scope { OneServer, AllServers };

    ToolBrowser(ServerStore &store, Scope scope);

    ToolTableModel &model() const { return *m_model; }
    TableView *table() const { return m_table; }
    QLineEdit *search() const { return m_search; }
    QComboBox *showChoice() const { return m_show; }
    QPushButton *bulkButton() const { return m_bulk; }

    void setPreviewRule(const QString &rule);
    void clearQuery();
    void showFirstToReview();
    /// What to say in place of the table while there are no tools to query.
    void setPlaceholder(const std::optional<EmptyState::Content> &content);

private:
    struct ToolId
    {
        QString server;
        QString tool;
    };

    void setUpTable(Scope scope);
    void setUpBulkMenu();
    void applyQuery();
    void toggleSelection();
    void toggleCollapsed(int row);
    ToolId idAt(int row) const;
    void rememberSelection();
    void restoreSelection();
    void inspectCurrent();
    void updateEmptyState();

    ToolTableModel *m_model;
    QLineEdit *m_search;
    QComboBox *m_show;
    QPushButton *m_bulk;
    TableView *m_table;
    ToolInspector *m_inspector;
    ToolActionBar *m_actions;
    EmptyState *m_emptyState;
    QString m_previewRule;
    std::optional<EmptyState::Content> m_placeholder;
    std::optional<ToolId> m_current;
    QHash<QString, QSet<QString>> m_selected; ///< Tool names by server, while the model resets.
};

} // namespace patchbay
