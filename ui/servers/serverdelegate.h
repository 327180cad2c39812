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

    static int rowHeight();
    static QList<TableView::ColumnPlan> columnPlans();

signals:
    void remedyClicked();
    /// In the viewport's coordinates.
    void menuClicked(const QPoint &position);

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override;
    void click(const QModelIndex &index, const QRect &rect, const QPoint &position) override;

    static void paintServer(QPainter &painter, const QRect &rect, const ServerView &view, const Colors &colors);
    /// Where the remedy or the menu's dots are painted, and clicked.
    static QRect actionRect(const QRect &rect, const QString &remedy);
};

} // namespace patchbay
