#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/dialogs.h"

/// Tells the user what a bulk edit will write, or has written.
namespace patchbay {

class ToneLabel;

/// Shows a plan's rules and counts before anything is written. If it has patterns, exact names can be chosen instead.
class BulkPreviewDialog : public Dialog
{
    Q_OBJECT

public:
    /// With Hermes, it starts on the names.
    BulkPreviewDialog(BulkPlan shortest, BulkPlan names, bool hasHermes, QWidget *parent);

    const BulkPlan &chosenPlan() const { return m_usesNames ? m_names : m_shortest; }

private:
    void showPlan();

    BulkPlan m_shortest;
    BulkPlan m_names;
    bool m_usesNames;
    QLabel *m_lines;
    QPlainTextEdit *m_diff;
    QLabel *m_laterTools;
    ToneLabel *m_hermes;
};

/// The result of the last bulk edit, with Undo. It leaves with the next edit.
class BulkResultBar : public QWidget
{
    Q_OBJECT

public:
    explicit BulkResultBar(ServerStore &store);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showResult(const BulkPlan &plan);
    void hideIfOutdated();
    void useNames();

    ServerStore &m_store;
    BulkPlan m_plan;
    Message m_undoable; ///< What the Host called that edit.
    ToneLabel *m_text;
    QPushButton *m_useNames;
    QPushButton *m_undo;
};

} // namespace patchbay
