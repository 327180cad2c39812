#include "ui/tools/tooldelegate.h"

#include "models/common/format.h"
#include "models/tools/tooltablemodel.h"
#include "ui/theme/metrics.h"

namespace patchbay {
namespace {

using Model = ToolTableModel;

constexpr int disclosureWidth = 12 + space::control;

Model::RowKind rowKindOf(const QModelIndex &index)
{
    return index.data(Model::KindRole).value<Model::RowKind>();
}

/// Of a toolset or a group: the name, with the summary after it.
void paintHeading(QPainter &painter, QRect rect, const QModelIndex &index, const Colors &colors)
{
    paintIcon(painter, leadingSquare(rect, 12),
              index.data(Model::CollapsedRole).toBool() ? "chevron-right" : "chevron-down", colors.muted);
    rect.adjust(disclosureWidth, 0, 0, 0);
    rect.adjust(paintText(painter, rect, index.data().toString(), {fonts::strong(), colors.text}) + space::medium, 0, 0,
                0);
    paintText(painter, rect, index.siblingAtColumn(Model::SummaryColumn).data().toString(),
              {fonts::secondary(), colors.muted});
}

void paintTriState(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors)
{
    const QVariant state = index.data(Qt::CheckStateRole);
    const QRect box = leadingSquare(rect.adjusted(rect.width() - checkBoxSize, 0, 0, 0), checkBoxSize);
    if (state.toInt() == Qt::PartiallyChecked) {
        paintPanel(painter, box, space::tiny, colors.accent);
        paintPanel(painter, box.adjusted(4, 7, -4, -7), 1, colors.onAccent);
    } else if (state.isValid()) {
        paintCheckBox(painter, box, state.toInt() == Qt::Checked, index.flags().testFlag(Qt::ItemIsUserCheckable),
                      colors);
    }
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
    const int calls = metrics.horizontalAdvance("888,888") + 2 * space::control;
    const int tokens = metrics.horizontalAdvance("88,888") + space::section + space::page;
    // The name comes first: each further column appears once there is room beside a name of ordinary length.
    const int name = QFontMetrics(fonts::fixed()).horizontalAdvance("n") * 28;
    const int withDescription = check + 2 * name + effect + tokens;
    return {{check}, {0}, {0, withDescription}, {effect}, {calls, withDescription + calls + name}, {tokens}};
}

void ToolDelegate::paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const
{
    const int column = index.column();
    const Model::RowKind kind = rowKindOf(index);
    const QString text = index.data().toString();
    const QColor color = index.data(Model::ExposedRole).toBool() ? colors.text : colors.muted;
    if (column == Model::CheckColumn && kind == Model::RowKind::Heading) {
        paintSwitchCell(painter, rect, index, colors);
    } else if (column == Model::CheckColumn) {
        paintTriState(painter, rect, index, colors);
    } else if (kind != Model::RowKind::Tool && column != Model::TokensColumn) {
        if (column == Model::NameColumn)
            paintHeading(painter, rect, index, colors);
    } else if (column == Model::NameColumn) {
        const int indent = index.data(Model::GroupedRole).toBool() ? disclosureWidth : 0;
        paintName(painter, rect.adjusted(indent, 0, 0, 0), index, color, colors);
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
    return rowKindOf(index) == Model::RowKind::Heading ? colors.sidebar : colors.page;
}

void ToolDelegate::click(const QModelIndex &index, const QRect &rect, const QPoint &position)
{
    if (rowKindOf(index) != Model::RowKind::Tool && index.column() != Model::CheckColumn)
        emit headingClicked(index.row());
    else
        RowDelegate::click(index, rect, position);
}

} // namespace patchbay
