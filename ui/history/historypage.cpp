#include "ui/history/historypage.h"

#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/rowdelegate.h"

#include <QAction>

namespace patchbay {

namespace {

class EditDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const bool isApplied =
            index.data(PastEditModel::StateRole).value<PastEdit::State>() == PastEdit::State::Applied;
        if (index.column() == PastEditModel::StateColumn)
            paintPill(painter, rect, index.data().toString(), {}, colors[isApplied ? Tone::Good : Tone::Neutral]);
        else
            paintText(painter, rect, index.data().toString(),
                      {fonts::body(), index.column() == PastEditModel::SummaryColumn ? colors.text : colors.muted});
    }
};

/// Its tooltip names the change.
QPushButton *historyStepButton(QAction *action, const QString &name)
{
    QPushButton *button = actionButton(action);
    button->setObjectName(name);
    const auto describe = [action, button] {
        const QString step = action->text().replace("&&", "&");
        button->setAccessibleDescription(step);
        button->setToolTip(Format::plainToolTip(step + u'\n' + action->shortcut().toString(QKeySequence::NativeText)));
    };
    QObject::connect(action, &QAction::changed, button, describe);
    describe();
    return button;
}

} // namespace

HistoryPage::HistoryPage(ServerStore &store, QAction *undo, QAction *redo)
    : m_model(new PastEditModel(store.host(), this))
    , m_table(new TableView("editTable", tr("History"), m_model, metrics::controlHeight() + space::tiny))
    , m_diff(diffView("editDiff", tr("What changed")))
    , m_note(paragraph(mutedLabel()))
    , m_undo(pushButton("undoEdit", tr("Undo this change")))
    , m_redo(pushButton("redoEdit", tr("Redo this change")))
{
    new EditDelegate(*m_table);

    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    const int em = fontMetrics().height();
    m_table->planColumns({{space::page + fontMetrics().horizontalAdvance("88 Mmm 88:88:88"), 26 * em},
                          {0},
                          {9 * em, 42 * em},
                          {pillWidth(PastEditModel::tr("Modified later"), false) + space::control + space::page}});
    m_diff->setFrameShape(QFrame::NoFrame);
    m_diff->viewport()->setBackgroundRole(QPalette::Window);
    m_diff->document()->setDocumentMargin(space::section);
    m_note->setObjectName("editNote");

    QLayout *foot = column({m_note, m_undo, m_redo}, space::control,
                           {space::section, space::medium, space::section, space::medium});
    m_emptyState =
        new EmptyState("editsEmpty", sideBySide(m_table, widgetWith(column({Wide{m_diff}, divider(), foot}, 0)), 36));
    auto *scope = new ElidedLabel(fonts::body(), QPalette::PlaceholderText);
    scope->setText(tr("The last 100 changes made in Patchbay."));
    setLayout(column({pageHeader(tr("History"), scope,
                                 {historyStepButton(undo, "historyUndo"), historyStepButton(redo, "historyRedo")}),
                      Wide{m_emptyState}},
                     0));

    connect(m_model, &PastEditModel::fetched, this, &HistoryPage::refresh);
    fetchWhileShown(*m_model);
    // The next visit starts at the latest edit.
    connect(this, &Page::hidden, m_table->selectionModel(), &QItemSelectionModel::clear);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &HistoryPage::showCurrent);
    connect(m_undo, &QPushButton::clicked, this,
            [this, &store] { store.undo(m_model->editAt(m_table->currentIndex().row()).id); });
    connect(m_redo, &QPushButton::clicked, this,
            [this, &store] { store.send(RedoPastEdit{m_model->editAt(m_table->currentIndex().row()).id}); });
    showCurrent();
}

void HistoryPage::refresh()
{
    std::optional<EmptyState::Content> notice;
    if (!m_model->problem().isEmpty())
        notice = {"alert", tr("The history could not be read"), m_model->problem().toString()};
    else if (m_model->rowCount() == 0)
        notice = {"history", tr("No changes yet"),
                  tr("Changes that you make to the config appear here, and can be undone and redone.")};
    m_emptyState->setContent(notice);
    if (!m_table->currentIndex().isValid())
        m_table->selectRow(0);
    showCurrent();
}

void HistoryPage::showCurrent()
{
    const int row = m_table->currentIndex().row();
    const PastEdit edit = row < 0 ? PastEdit{.state = PastEdit::State::Undone} : m_model->editAt(row);
    QStringList notes;
    if (!edit.variables.isEmpty())
        notes.append(tr("Variables changed in .env: %1.").arg(edit.variables.join(", ")));
    if (edit.state == PastEdit::State::Superseded)
        notes.append(tr("The same server or setting was changed again later. Undo the later changes first."));

    m_diff->setPlainText(edit.diff.isEmpty() && row >= 0 ? tr("Only a secret changed.")
                                                         : withoutControls(edit.diff.join(u'\n').left(200'000)));
    m_note->setText(notes.join(u'\n'));
    m_note->setVisible(!notes.isEmpty());

    const bool hadFocus = m_undo->hasFocus() || m_redo->hasFocus();
    const bool isUndone = row >= 0 && edit.state == PastEdit::State::Undone;
    m_undo->setEnabled(edit.state == PastEdit::State::Applied);
    m_undo->setVisible(!isUndone);
    m_redo->setVisible(isUndone);
    if (hadFocus)
        (isUndone ? m_redo : m_undo)->setFocus();
}

} // namespace patchbay
