#include "ui/widgets/rowdelegate.h"

#include "ui/theme/metrics.h"
#include "ui/widgets/tableview.h"

#include <QMouseEvent>
#include <QPainter>

namespace patchbay {

RowDelegate::RowDelegate(TableView &view)
    : QStyledItemDelegate(&view)
    , m_view(view)
{
    view.setItemDelegate(this);
}

QRect RowDelegate::contentRect(const QRect &cell, const QModelIndex &index)
{
    const bool last = index.column() == index.model()->columnCount() - 1;
    return cell.adjusted(cell.left() == 0 ? space::page : space::control, 0, last ? -space::page : -space::control, -1);
}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Colors &colors = Colors::of(option.palette);
    const QRect &cell = option.rect;
    painter->save();
    painter->fillRect(cell, option.state.testFlag(QStyle::State_Selected) ? colors.selection
                            : index.row() == m_view.hoveredRow()          ? colors.hover
                                                                          : restingFill(index, colors));
    if (drawsLines())
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, colors.line);
    paintCell(*painter, contentRect(cell, index), index, colors);
    painter->restore();
}

QColor RowDelegate::restingFill(const QModelIndex &, const Colors &colors) const
{
    return colors.page;
}

bool RowDelegate::editorEvent(QEvent *event, QAbstractItemModel *, const QStyleOptionViewItem &option,
                              const QModelIndex &index)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        if (mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier)
            click(index, contentRect(option.rect, index), mouse->position().toPoint());
    }
    return false;
}

void RowDelegate::click(const QModelIndex &index, const QRect &, const QPoint &)
{
    if (index.flags().testFlag(Qt::ItemIsUserCheckable))
        m_view.model()->setData(index, isChecked(index) ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

bool RowDelegate::isChecked(const QModelIndex &index)
{
    return index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
}

void RowDelegate::paintSwitchCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors)
{
    paintSwitch(painter, {leadingSquare(rect, switchSize.height()).topLeft(), switchSize}, isChecked(index), true,
                colors);
}

} // namespace patchbay
