#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/tableview.h"

namespace patchbay {

/// Paints a row of ServerTableModel.
class ServerDelegate final : public RowDelegate
{
    Q_OBJECT

public:
    using RowDelegate::RowDelegate;

    static int rowHeight(bool compact);
    static QList<TableView::ColumnPlan> columnPlans();
    void setCompact(bool compact) { m_isCompact = compact; }

signals:
    void remedyClicked();
    /// In the viewport's coordinates.
    void menuClicked(const QPoint &position);

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override;
    void click(const QModelIndex &index, const QRect &rect, const QPoint &position) override;

    void paintServer(QPainter &painter, QRect rect, const QModelIndex &index, const Colors &colors) const;

    bool m_isCompact = false;
};

} // namespace patchbay
