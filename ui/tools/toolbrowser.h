#pragma once

#include "models/tools/tooltablemodel.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/tableview.h"

class QActionGroup;
class QLineEdit;
class QPushButton;

namespace patchbay {

class BulkResultBar;
class ResultsBar;
class SegmentedControl;
class ToolActionBar;
class ToolInspector;

/// A table of tools with the current one's details beside it. It serves the Tools tab and the Tools page, which
/// each place its search field and buttons in their own layout.
class ToolBrowser : public QWidget
{
    Q_OBJECT

public:
    enum class Scope { OneServer, AllServers };

    ToolBrowser(ServerStore &store, Scope scope);

    TableView *table() const { return m_table; }
    QLineEdit *search() const { return m_search; }
    QWidget *showChoice() const;
    QPushButton *viewButton() const { return m_viewButton; }

    void showServer(const QString &name);
    void setInspectorVisible(bool visible);
    void setPreviewRule(const QString &rule);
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
    void setUpViewMenu();
    void setUpRowMenu();
    void setShow(ToolQuery::Show show);
    void clearQuery();
    void applyQuery();
    void toggleSelection();
    ToolId idAt(int row) const;
    void rememberSelection();
    void restoreSelection();
    void onListed();
    void inspectCurrent();
    void updateEmptyState();

    ToolTableModel *m_model;
    QLineEdit *m_search;
    SegmentedControl *m_showChoice;
    QPushButton *m_viewButton;
    QActionGroup *m_otherShows; ///< The views that have no segment.
    ResultsBar *m_results;
    BulkResultBar *m_bulkResult;
    TableView *m_table;
    ToolInspector *m_inspector;
    ToolActionBar *m_actions;
    QWidget *m_details;
    EmptyState *m_emptyState;
    ToolQuery::Show m_show = ToolQuery::Show::All;
    QString m_previewRule;
    std::optional<EmptyState::Content> m_placeholder;
    std::optional<ToolId> m_current;
    QHash<QString, QSet<QString>> m_selected; ///< Tool names by server, while the model resets.
};

} // namespace patchbay
