#pragma once

#include "core/api/commands/activitycommands.h"

#include <QAbstractTableModel>

namespace patchbay {

/// The totals of calls, a row for each tool or for each agent.
class CallTotalModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, CallsColumn, FailuresColumn, TotalColumn, MedianColumn, LastCallColumn, ColumnCount };
    enum Role { SortRole = Qt::UserRole, TotalRole };

    void setTotals(CallGrouping grouping, QList<CallTotal> totals);
    CallGrouping grouping() const { return m_grouping; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_totals.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    CallGrouping m_grouping = CallGrouping::None;
    QList<CallTotal> m_totals; ///< By name, so that a row stays in place while its figures change.
};

} // namespace patchbay
