#include "ui/agents/accessdelegate.h"

#include "models/agents/accesstablemodel.h"
#include "models/common/format.h"
#include "ui/theme/metrics.h"
#include "ui/widgets/segmentedcontrol.h"

namespace patchbay {

namespace {

constexpr int chevronSize = 12;

QStringList permissionTitles()
{
    QStringList titles;
    std::ranges::transform(allPermissions, std::back_inserter(titles), Format::permission);
    return titles;
}

void paintServerCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors)
{
    const QString text = index.data().toString();
    if (index.column() == AccessTableModel::CheckColumn) {
        paintCheckBox(painter, leadingSquare(rect, checkBoxSize), index.data(Qt::CheckStateRole).toInt() == Qt::Checked,
                      true, colors);
    } else if (index.column() == AccessTableModel::NameColumn) {
        const QVariant isExpanded = index.data(AccessTableModel::ExpandedRole);
        if (isExpanded.isValid())
            paintIcon(painter, leadingSquare(rect, chevronSize), isExpanded.toBool() ? "chevron-down" : "chevron-right",
                      colors.muted);
        paintText(painter, rect.adjusted(chevronSize + space::control, 0, 0, 0), text,
                  {fonts::strong(), isExpanded.isValid() ? colors.text : colors.muted});
    } else {
        const int tokensWidth = QFontMetrics(fonts::body()).horizontalAdvance("888.8k") + space::control;
        paintText(painter, rect.adjusted(0, 0, -tokensWidth, 0), text,
                  {fonts::secondary(), colors.muted, Qt::AlignRight});
        paintText(painter, rect, index.data(AccessTableModel::TokensRole).toString(),
                  {fonts::body(), colors.text, Qt::AlignRight});
    }
}

/// The name comes first. The mark and the summary take what room is left.
void paintToolName(QPainter &painter, QRect rect, const QModelIndex &index, const Colors &colors)
{
    const QVariant permission = index.data(AccessTableModel::PermissionRole);
    const bool isUsable = permission.isValid() && permission.value<Permission>() != Permission::Block;
    const TextStyle style{fonts::fixed(), isUsable ? colors.text : colors.muted, Qt::AlignLeft, Qt::ElideMiddle};
    rect.setLeft(rect.left() + chevronSize + space::control);
    rect.setLeft(rect.left() + paintText(painter, rect, index.data().toString(), style) + space::medium);
    const QString mark = Format::effect(ToolEffect::Destructive);
    if (index.data(AccessTableModel::EffectRole).value<ToolEffect>() == ToolEffect::Destructive
        && rect.width() >= pillWidth(mark, false)) {
        paintPill(painter, rect, mark, {}, colors[Tone::Error]);
        rect.setLeft(rect.left() + pillWidth(mark, false) + space::control);
    }
    if (rect.width() > 4 * space::page)
        paintText(painter, rect, index.data(AccessTableModel::SummaryRole).toString(),
                  {fonts::secondary(), colors.muted});
}

} // namespace

QList<TableView::ColumnPlan> AccessDelegate::columnPlans()
{
    return {{space::page + checkBoxSize + space::tiny},
            {0},
            {space::control + Segments::sizeFor(permissionTitles()).width() + space::page}};
}

void AccessDelegate::paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index,
                               const Colors &colors) const
{
    const QString text = index.data().toString();
    const QVariant permission = index.data(AccessTableModel::PermissionRole);
    if (index.data(AccessTableModel::HeadingRole).toBool())
        paintServerCell(painter, rect, index, colors);
    else if (index.column() == AccessTableModel::NameColumn)
        paintToolName(painter, rect, index, colors);
    else if (index.column() == AccessTableModel::ChoiceColumn && permission.isValid())
        Segments(permissionTitles(), rect).paint(painter, int(permission.value<Permission>()), colors);
    else
        paintText(painter, rect, text, {fonts::secondary(), colors.muted, Qt::AlignRight});
}

void AccessDelegate::click(const QModelIndex &index, const QRect &rect, const QPoint &position)
{
    const int segment = Segments(permissionTitles(), rect).indexAt(position);
    if (index.column() == AccessTableModel::CheckColumn)
        RowDelegate::click(index, rect, position);
    else if (index.data(AccessTableModel::HeadingRole).toBool())
        emit serverClicked(index.row());
    else if (index.column() == AccessTableModel::ChoiceColumn && segment >= 0)
        emit permissionClicked(index.row(), allPermissions.at(segment));
}

} // namespace patchbay
