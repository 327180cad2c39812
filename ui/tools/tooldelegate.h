#pragma once

#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/tableview.h"

namespace patchbay {

/// Paints a row of ToolTableModel: a tool, a group, or a toolset's heading.
class ToolDelegate final : public RowDelegate
{
    Q_OBJECT

public:
    using RowDelegate::RowDelegate;

    static int rowHeight();
    static QList<TableView::ColumnPlan> columnPlans(bool withHeadings);

signals:
    /// Or a group.
    void headingClicked(int row);

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override;
    QColor restingFill(const QModelIndex &index, const Colors &colors) const override;
    void click(const QModelIndex &index, const QRect &rect, const QPoint &position) override;
};

} // namespace patchbay
