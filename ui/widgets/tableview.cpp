#include "ui/widgets/tableview.h"

#include "ui/theme/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace patchbay {

TableView::TableView(const QString &name, const QString &accessibleName, QAbstractItemModel *model, int rowHeight)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(model);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setHighlightSections(false);
    // With a selection model, a header walks every selected row each time it is painted.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));
}

void TableView::planColumns(const QList<ColumnPlan> &plans)
{
    m_plans = plans;
    connect(model(), &QAbstractItemModel::modelReset, this, &TableView::applyColumnPlans);
    applyColumnPlans();
}

void TableView::applyColumnPlans()
{
    for (int column = 0; column < m_plans.size(); ++column) {
        const auto [columnWidth, shownFrom] = m_plans[column];
        setColumnHidden(column, width() < shownFrom);
        horizontalHeader()->setSectionResizeMode(column, columnWidth > 0 ? QHeaderView::Fixed : QHeaderView::Stretch);
        if (columnWidth > 0)
            setColumnWidth(column, columnWidth);
    }
}

void TableView::enableSorting()
{
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void TableView::addSortMenu(QMenu &menu, const QString &ownOrder, const QList<int> &names, const QList<int> &figures)
{
    QMenu *sorting = menu.addMenu(tr("Sort by"));
    for (const int column : QList{-1} + names + figures) {
        const Qt::SortOrder order = figures.contains(column) ? Qt::DescendingOrder : Qt::AscendingOrder;
        const QString title = column < 0 ? ownOrder : model()->headerData(column, Qt::Horizontal).toString();
        QAction *action = sorting->addAction(title, this, [this, column, order] { sortByColumn(column, order); });
        action->setCheckable(true);
        connect(sorting, &QMenu::aboutToShow, action,
                [this, action, column] { action->setChecked(horizontalHeader()->sortIndicatorSection() == column); });
    }
}

QList<int> TableView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Space && event->modifiers() == Qt::NoModifier) {
        emit toggleRequested();
    } else if (key == Qt::Key_Home || key == Qt::Key_End) { // A table would move within the row.
        QKeyEvent toEdge(QEvent::KeyPress, key, event->modifiers() | Qt::ControlModifier);
        QTableView::keyPressEvent(&toEdge);
    } else {
        QTableView::keyPressEvent(event);
    }
}

bool TableView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize) {
        applyColumnPlans();
    } else if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        const int row =
            event->type() == QEvent::HoverMove ? rowAt(int(static_cast<QHoverEvent *>(event)->position().y())) : -1;
        if (std::exchange(m_hoveredRow, row) != row)
            viewport()->update();
    }
    return QTableView::viewportEvent(event);
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (!hasFocus() || !currentIndex().isValid() || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    QPainter painter(viewport());
    const int row = currentIndex().row();
    paintFocusRing(painter, {1, rowViewportPosition(row), viewport()->width() - 2, rowHeight(row)}, 4,
                   Colors::of(palette()));
}

void TableView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
}

void TableView::focusInEvent(QFocusEvent *event)
{
    QTableView::focusInEvent(event);
    if (event->reason() != Qt::MouseFocusReason && currentIndex().isValid() && !selectionModel()->hasSelection())
        selectRow(currentIndex().row());
    viewport()->update();
}

void TableView::focusOutEvent(QFocusEvent *event)
{
    QTableView::focusOutEvent(event);
    viewport()->update();
}

} // namespace patchbay
