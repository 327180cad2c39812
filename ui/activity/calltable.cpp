#include "ui/activity/calltable.h"

#include "models/activity/activitymodel.h"
#include "ui/theme/metrics.h"
#include "ui/widgets/rowdelegate.h"

#include <QHeaderView>
#include <QMenu>
#include <QSortFilterProxyModel>

namespace patchbay {

namespace {

class CallDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const QString text = index.data().toString();
        const ToneColors &tone = colors[toneOfCall(index)];
        if (index.column() == ActivityModel::OutcomeColumn) {
            paintPill(painter, rect, text, {}, tone);
        } else if (index.column() == ActivityModel::ToolColumn) {
            const int taken =
                paintText(painter, rect, text, {fonts::fixed(), colors.text, Qt::AlignLeft, Qt::ElideMiddle});
            if (const QRect rest = rect.adjusted(taken + space::medium, 0, 0, 0); rest.width() > 3 * space::page)
                paintText(painter, rest, index.data(ActivityModel::CauseRole).toString(),
                          {fonts::secondary(), tone.text});
        } else if (index.column() == ActivityModel::DurationColumn) {
            paintText(painter, rect, text, {fonts::body(), colors.text, Qt::AlignRight});
        } else {
            paintText(painter, rect, text,
                      {fonts::body(), index.column() == ActivityModel::TimeColumn ? colors.muted : colors.text});
        }
    }
};

class CallTotalDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const auto total = index.data(CallTotalModel::TotalRole).value<CallTotal>();
        TextStyle style{fonts::body(), colors.text, Qt::AlignRight};
        if (index.column() == CallTotalModel::NameColumn)
            style = {total.server.isEmpty() ? fonts::strong() : fonts::fixed(), colors.text, Qt::AlignLeft,
                     Qt::ElideMiddle};
        else if (index.column() == CallTotalModel::FailuresColumn)
            style.color = total.tally.failures > 0 ? colors[Tone::Error].text : colors.muted;
        else if (index.column() == CallTotalModel::LastCallColumn)
            style.color = colors.muted;
        paintText(painter, rect, index.data().toString(), style);
    }
};

/// Invalid if the table cannot be sorted by that column.
QVariant initialSortOrderOf(const TableView &table, int column)
{
    return table.model()->headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole);
}

TableView *sortedActivityTable(const QString &name, const QString &title, QAbstractItemModel *model, int sortColumn)
{
    auto *table = new TableView(name, title, model, metrics::controlHeight() + space::tiny);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    QHeaderView *header = table->horizontalHeader();
    header->setSortIndicator(sortColumn, Qt::DescendingOrder);
    table->setSortingEnabled(true);
    QObject::connect(header, &QHeaderView::sortIndicatorChanged, table, &TableView::scrollToTop);
    // A header moves its indicator to any column that is clicked.
    QObject::connect(
        header, &QHeaderView::sortIndicatorChanged, table,
        [table, last = std::pair(sortColumn, Qt::DescendingOrder)](int column, Qt::SortOrder order) mutable {
            if (initialSortOrderOf(*table, column).isValid())
                last = {column, order};
            else
                table->sortByColumn(last.first, last.second);
        });
    return table;
}

int momentColumnWidth(const TableView &table)
{
    return space::page + space::control + table.fontMetrics().horizontalAdvance("88 Mmm 88:88:88");
}

/// A new call in the middle of the list resets the model, which would drop the selection.
void keepCurrentCall(TableView *table, ActivityModel *model)
{
    const auto currentId = std::make_shared<std::optional<qint64>>();
    QObject::connect(model, &ActivityModel::modelAboutToBeReset, table, [=] {
        const QModelIndex current = table->currentIndex();
        *currentId = current.isValid() ? std::optional(model->callAt(current.row()).id) : std::nullopt;
    });
    QObject::connect(model, &ActivityModel::modelReset, table, [=] {
        table->setAutoScroll(false);
        for (int row = 0; row < model->rowCount(); ++row) {
            if (model->callAt(row).id == *currentId)
                table->setCurrentIndex(model->index(row, ActivityModel::ToolColumn));
        }
        table->setAutoScroll(true);
    });
}

} // namespace

TableView *callTable(const QString &name, ActivityModel *model, bool showsAgent)
{
    TableView *table = sortedActivityTable(name, ActivityModel::tr("Calls"), model, ActivityModel::TimeColumn);
    new CallDelegate(*table);
    const int em = table->fontMetrics().height();
    table->planColumns({{momentColumnWidth(*table), 38 * em},
                        {8 * em, showsAgent ? 48 * em : QWIDGETSIZE_MAX},
                        {0},
                        {6 * em},
                        {space::page + 7 * em}});
    keepCurrentCall(table, model);
    return table;
}

TableView *callTotalTable(const QString &name, CallTotalModel &model)
{
    auto *sorted = new QSortFilterProxyModel;
    sorted->setSourceModel(&model);
    sorted->setSortRole(CallTotalModel::SortRole);
    TableView *table = sortedActivityTable(name, CallTotalModel::tr("Totals"), sorted, CallTotalModel::CallsColumn);
    sorted->setParent(table);
    new CallTotalDelegate(*table);
    const int em = table->fontMetrics().height();
    table->planColumns({{0}, {5 * em}, {5 * em}, {6 * em}, {6 * em}, {momentColumnWidth(*table)}});
    return table;
}

void fillSortMenu(QMenu &menu, TableView &table)
{
    menu.clear();
    const QHeaderView *header = table.horizontalHeader();
    const auto add = [&](const QString &text, bool isChecked, int column, Qt::SortOrder order) {
        QAction *action = menu.addAction(text, &table, [&table, column, order] { table.sortByColumn(column, order); });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    const int current = header->sortIndicatorSection();
    for (int column = 0; column < header->count(); ++column) {
        if (const QVariant order = initialSortOrderOf(table, column); order.isValid())
            add(table.model()->headerData(column, Qt::Horizontal).toString(), column == current, column,
                Qt::SortOrder(order.toInt()));
    }
    menu.addSeparator();
    const bool ascends = header->sortIndicatorOrder() == Qt::AscendingOrder;
    add(ActivityModel::tr("Ascending"), ascends, current, Qt::AscendingOrder);
    add(ActivityModel::tr("Descending"), !ascends, current, Qt::DescendingOrder);
}

Tone toneOfCall(const QModelIndex &index)
{
    const auto outcome = index.data(ActivityModel::OutcomeRole).value<CallOutcome>();
    return outcome == CallOutcome::Succeeded ? Tone::Good
           : outcome == CallOutcome::Refused ? Tone::Attention
           : isFailure(outcome)              ? Tone::Error
                                             : Tone::Neutral;
}

} // namespace patchbay
