#include "ui/activity/calltable.h"

#include "models/activity/activitymodel.h"
#include "ui/theme/metrics.h"
#include "ui/widgets/rowdelegate.h"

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
        const auto outcome = index.data(ActivityModel::OutcomeRole).value<CallOutcome>();
        const Tone tone = outcome == CallOutcome::Succeeded ? Tone::Good
                          : outcome == CallOutcome::Refused ? Tone::Attention
                          : isFailure(outcome)              ? Tone::Error
                                                            : Tone::Neutral;
        if (index.column() == ActivityModel::OutcomeColumn)
            paintPill(painter, rect, text, {}, colors[tone]);
        else if (index.column() == ActivityModel::ToolColumn)
            paintText(painter, rect, text, {fonts::fixed(), colors.text});
        else if (index.column() == ActivityModel::DurationColumn)
            paintText(painter, rect, text, {fonts::body(), colors.text, Qt::AlignRight});
        else
            paintText(painter, rect, text,
                      {fonts::body(), index.column() == ActivityModel::TimeColumn ? colors.muted : colors.text});
    }
};

} // namespace

TableView *callTable(const QString &name, ActivityModel *model, bool showsAgent)
{
    auto *table = new TableView(name, ActivityModel::tr("Calls"), model, metrics::controlHeight() + space::tiny);
    new CallDelegate(*table);
    const int em = table->fontMetrics().height();
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->planColumns({{space::page + table->fontMetrics().horizontalAdvance("88 Mmm 88:88:88")},
                        {9 * em, showsAgent ? 38 * em : QWIDGETSIZE_MAX},
                        {0},
                        {6 * em, (showsAgent ? 44 : 35) * em},
                        {space::page + 8 * em}});
    return table;
}

} // namespace patchbay
