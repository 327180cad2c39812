#pragma once

#include <QTableView>

class QMenu;

namespace patchbay {

/// A quiet table whose whole row is the unit of hover, selection and focus. Tab leaves it; Space asks for a toggle.
class TableView : public QTableView
{
    Q_OBJECT

public:
    struct ColumnPlan
    {
        int width = 0;     ///< 0 takes a share of the spare width.
        int shownFrom = 0; ///< In a narrower table the column is left out.
    };

    TableView(const QString &name, const QString &accessibleName, QAbstractItemModel *model, int rowHeight);

    void planColumns(const QList<ColumnPlan> &plans);
    /// Clicks on a heading sort by it; the third returns to the model's own order.
    void enableSorting();
    /// The same choice for the keyboard. The columns of `figures` sort with the largest first.
    void addSortMenu(QMenu &menu, const QString &ownOrder, const QList<int> &names, const QList<int> &figures);

    int hoveredRow() const { return m_hoveredRow; }
    QList<int> selectedRows() const;

signals:
    void toggleRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void applyColumnPlans();

    QList<ColumnPlan> m_plans;
    int m_hoveredRow = -1;
};

} // namespace patchbay
