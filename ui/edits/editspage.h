#pragma once

#include "models/pasteditmodel.h"
#include "models/serverstore.h"
#include "ui/shell/page.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace patchbay {

class EmptyState;
class TableView;

/// The edits that Patchbay has made to the config, with the current one's diff and its Undo.
class EditsPage : public Page
{
    Q_OBJECT

public:
    explicit EditsPage(ServerStore &store);

    QWidget *content() const override;

private:
    void refresh();
    void showCurrent();

    PastEditModel *m_model;
    TableView *m_table;
    QPlainTextEdit *m_diff;
    QLabel *m_note;
    QPushButton *m_undo;
    EmptyState *m_emptyState = nullptr;
};

} // namespace patchbay
