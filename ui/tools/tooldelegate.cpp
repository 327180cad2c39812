#include "ui/tools/tooldelegate.h"

#include "models/common/format.h"
#include "models/tools/tooltablemodel.h"
#include "ui/theme/metrics.h"

namespace patchbay {
namespace {

using Model = ToolTableModel;

bool isHeading(const QModelIndex &index)
{
    return index.data(Model::HeadingRole).toBool();
}

/// The name's cell spans the rest of the row.
void paintHeading(QPainter &painter, QRect rect, const QModelIndex &index, const Colors &colors)
{
    paintIcon(painter, leadingSquare(rect, 12),
              index.data(Model::CollapsedRole).toBool() ? "chevron-right" : "chevron-down", colors.muted);
    rect.adjust(12 + space::control, 0, 0, 0);
    rect.adjust(paintText(painter, rect, index.data().toString(), {fonts::strong(), colors.text}) + space::medium, 0, 0,
                0);
    paintText(painter, rect, index.siblingAtColumn(Model::SummaryColumn).data().toString(),
              {fonts::secondary(), colors.muted});
}

void paintName(QPainter &painter, const QRect &rect, const QModelIndex &index, const QColor &color,
               const Colors &colors)
{
    const bool flawed = !index.data(Model::WarningRole).toString().isEmpty();
    const QString review = index.data(Model::ReviewRole).toString();
    const int marks = (flawed ? metrics::iconSize + space::tiny : 0)
                      + (review.isEmpty() ? 0 : pillWidth(review, false) + space::control);
    const QRect room = rect.adjusted(0, 0, -marks, 0);
    const int taken =
        paintText(painter, room, index.data().toString(), {fonts::fixed(), color, Qt::AlignLeft, Qt::ElideMiddle});
    if (flawed)
        paintIcon(painter, leadingSquare(rect.translated(taken + space::control, 0), 12), "alert",
                  colors[Tone::Attention].text);
    if (!review.isEmpty())
        paintPill(painter, rect.translated(taken + marks - pillWidth(review, false), 0), review, {},
                  colors[Tone::Attention]);
}

} // namespace

int ToolDelegate::rowHeight()
{
    return metrics::pillHeight() + space::medium + 2;
}

QList<TableView::ColumnPlan> ToolDelegate::columnPlans(bool withHeadings)
{
    const QFontMetrics metrics(fonts::body());
    const int check = space::page + (withHeadings ? switchSize.width() : checkBoxSize) + space::control;
    const int effect = pillWidth(Format::effect(ToolEffect::Destructive), false) + 2 * space::control;
    const int tokens = metrics.horizontalAdvance("888,888") + 2 * space::control;
    const int calls = tokens;
    const int rule = metrics.horizontalAdvance("n") * 24 + space::page;
    // The name comes first: each further column appears once there is room beside a name of ordinary length.
    const int name = QFontMetrics(fonts::fixed()).horizontalAdvance("n") * 32;
    const int withRule = check + name + effect + rule;
    return {{check},
            {0},
            {0, withRule + tokens + calls + name},
            {effect},
            {tokens, withRule + tokens},
            {calls, withRule + tokens + calls},
            {rule, withRule}};
}

void ToolDelegate::paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const
{
    const int column = index.column();
    const QString text = index.data().toString();
    const QColor color = index.data(Model::ExposedRole).toBool() ? colors.text : colors.muted;
    if (isHeading(index) && column == Model::CheckColumn) {
        paintSwitchCell(painter, rect, index, colors);
    } else if (isHeading(index)) {
        paintHeading(painter, rect, index, colors);
    } else if (column == Model::CheckColumn) {
        const QRect box = leadingSquare(rect.adjusted(rect.width() - checkBoxSize, 0, 0, 0), checkBoxSize);
        paintCheckBox(painter, box, isChecked(index), index.flags().testFlag(Qt::ItemIsUserCheckable), colors);
    } else if (column == Model::NameColumn) {
        paintName(painter, rect, index, color, colors);
    } else if (column == Model::EffectColumn
               && index.data(Model::EffectRole).value<ToolEffect>() == ToolEffect::Destructive) {
        paintPill(painter, rect, text, {}, colors[Tone::Error]);
    } else if (column == Model::TokensColumn || column == Model::CallsColumn) {
        paintText(painter, rect, text, {fonts::body(), color, Qt::AlignRight});
    } else {
        paintText(painter, rect, text, {fonts::secondary(), colors.muted});
    }
}

QColor ToolDelegate::restingFill(const QModelIndex &index, const Colors &colors) const
{
    return isHeading(index) ? colors.sidebar : colors.page;
}

void ToolDelegate::click(const QModelIndex &index, const QRect &rect, const QPoint &position)
{
    if (isHeading(index) && index.column() != Model::CheckColumn)
        emit headingClicked(index.row());
    else
        RowDelegate::click(index, rect, position);
}

} // namespace patchbay
