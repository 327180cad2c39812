#pragma once

#include "models/common/serverstore.h"
#include "models/history/pasteditmodel.h"
#include "ui/widgets/page.h"
#include "ui/widgets/tableview.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace patchbay {

class EmptyState;

/// The edits that Patchbay has made to the config, with the current one's diff and its Undo or Redo.
class HistoryPage : public Page
{
    Q_OBJECT

public:
    HistoryPage(ServerStore &store, QAction *undo, QAction *redo);

    QWidget *content() const override { return m_table; }

private:
    void refresh();
    void showCurrent();

    PastEditModel *m_model;
    TableView *m_table;
    QPlainTextEdit *m_diff;
    QLabel *m_note;
    QPushButton *m_undo;
    QPushButton *m_redo;
    EmptyState *m_emptyState = nullptr;
};

} // namespace patchbay
