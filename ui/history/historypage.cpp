#include "ui/history/historypage.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/rowdelegate.h"

namespace patchbay {

namespace {

class EditDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const bool isInForce =
            index.data(PastEditModel::StateRole).value<PastEdit::State>() == PastEdit::State::Applied;
        if (index.column() == PastEditModel::StateColumn)
            paintPill(painter, rect, index.data().toString(), {}, colors[isInForce ? Tone::Good : Tone::Neutral]);
        else
            paintText(painter, rect, index.data().toString(),
                      {fonts::body(), index.column() == PastEditModel::SummaryColumn ? colors.text : colors.muted});
    }
};

} // namespace

HistoryPage::HistoryPage(ServerStore &store)
    : m_model(new PastEditModel(store.host(), this))
    , m_table(new TableView("editTable", tr("Edits"), m_model, metrics::controlHeight() + space::tiny))
    , m_diff(diffView("editDiff", tr("What the edit changed")))
    , m_note(paragraph(mutedLabel()))
    , m_undo(pushButton("undoEdit", tr("Undo this edit")))
{
    new EditDelegate(*m_table);

    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    const int em = fontMetrics().height();
    m_table->planColumns({{space::page + fontMetrics().horizontalAdvance("88 Mmm 88:88:88"), 26 * em},
                          {0},
                          {9 * em, 42 * em},
                          {pillWidth(PastEditModel::tr("Edited again"), false) + space::control + space::page}});
    m_diff->setFrameShape(QFrame::NoFrame);
    m_diff->viewport()->setBackgroundRole(QPalette::Window);
    m_diff->document()->setDocumentMargin(space::section);
    m_note->setObjectName("editNote");

    QLayout *foot =
        column({m_note, m_undo}, space::control, {space::section, space::medium, space::section, space::medium});
    m_emptyState =
        new EmptyState("editsEmpty", sideBySide(m_table, widgetWith(column({Wide{m_diff}, divider(), foot}, 0)), 42));
    auto *scope = new ElidedLabel(fonts::body(), QPalette::PlaceholderText);
    scope->setText(
        tr("The latest 100 that Patchbay made to the config. Those of an editor or of Hermes are not among them."));
    setLayout(column({pageHeader(tr("Edits"), scope, {}), Wide{m_emptyState}}, 0));

    connect(m_model, &PastEditModel::fetched, this, &HistoryPage::refresh);
    fetchWhileShown(*m_model);
    // The next visit starts at the latest edit.
    connect(this, &Page::hidden, m_table->selectionModel(), &QItemSelectionModel::clear);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &HistoryPage::showCurrent);
    connect(m_undo, &QPushButton::clicked, this,
            [this, &store] { store.undo(m_model->editAt(m_table->currentIndex().row()).id); });
    showCurrent();
}

void HistoryPage::refresh()
{
    const EmptyState::Content nothing{
        "history", tr("No edits yet"),
        m_model->problem().isEmpty()
            ? tr("Each switch, checkbox and form that changes the config is listed here, and can be undone.")
            : m_model->problem().toString()};
    m_emptyState->setContent(m_model->rowCount() == 0 ? std::optional(nothing) : std::nullopt);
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
        notes.append(tr("It also set in .env: %1.").arg(edit.variables.join(", ")));
    if (edit.state == PastEdit::State::Superseded)
        notes.append(tr("The entry has changed since. Undo the later edits of it first."));

    m_diff->setPlainText(edit.diff.isEmpty() && row >= 0 ? tr("Only a secret changed.")
                                                         : withoutControls(edit.diff.join(u'\n').left(200'000)));
    m_note->setText(notes.join(u'\n'));
    m_note->setVisible(!notes.isEmpty());
    m_undo->setEnabled(edit.state == PastEdit::State::Applied);
}

} // namespace patchbay
