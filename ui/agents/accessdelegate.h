#pragma once

#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/tableview.h"

namespace patchbay {

/// Paints an AccessTableModel, and takes the clicks on its choices.
class AccessDelegate final : public RowDelegate
{
    Q_OBJECT

public:
    using RowDelegate::RowDelegate;

    static QList<TableView::ColumnPlan> columnPlans();

signals:
    void serverClicked(int row);
    void permissionClicked(int row, patchbay::Permission permission);

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override;
    void click(const QModelIndex &index, const QRect &rect, const QPoint &position) override;
};

} // namespace patchbay
