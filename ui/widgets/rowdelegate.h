#pragma once

#include "ui/theme/painting.h"

#include <QStyledItemDelegate>

namespace patchbay {

class TableView;

/// Paints a row's background and line, and leaves each cell's content to a subclass. A click anywhere in a checkable
/// cell toggles it, so the target is never smaller than what is drawn.
class RowDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit RowDelegate(TableView &view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const final;

protected:
    /// `rect` is the cell less its padding.
    virtual void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index,
                           const Colors &colors) const = 0;
    virtual QColor restingFill(const QModelIndex &index, const Colors &colors) const;
    virtual bool drawsLines() const { return true; }
    /// A press and release in one cell.
    virtual void click(const QModelIndex &index, const QRect &rect, const QPoint &position);

    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;
    static bool isChecked(const QModelIndex &index);
    static void paintSwitchCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors);

private:
    static QRect contentRect(const QRect &cell, const QModelIndex &index);

    TableView &m_view;
};

} // namespace patchbay
