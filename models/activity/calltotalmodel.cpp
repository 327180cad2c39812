#include "models/activity/calltotalmodel.h"

#include "models/common/format.h"

namespace patchbay {

namespace {

struct TotalCell
{
    QString text;
    QVariant sortKey;
};

TotalCell totalCellOf(const CallTotal &total, int column)
{
    switch (column) {
    case CallTotalModel::CallsColumn:
        return {Format::number(total.tally.calls), total.tally.calls};
    case CallTotalModel::FailuresColumn:
        return {Format::number(total.tally.failures), total.tally.failures};
    case CallTotalModel::TotalColumn:
        return {Format::duration(total.totalDuration), qint64(total.totalDuration.count())};
    case CallTotalModel::MedianColumn:
        return {Format::duration(total.medianDuration), qint64(total.medianDuration.count())};
    case CallTotalModel::LastCallColumn:
        return {Format::moment(total.lastCall), total.lastCall.toMSecsSinceEpoch()};
    default:
        const QString name = total.server.isEmpty() ? total.agent : total.server + " / " + total.tool;
        return {name, name.toLower()};
    }
}

} // namespace

void CallTotalModel::setTotals(CallGrouping grouping, QList<CallTotal> totals)
{
    const auto names = [](const CallTotal &total) { return std::tie(total.agent, total.server, total.tool); };
    std::ranges::sort(totals, {}, names);
    if (grouping != m_grouping || !std::ranges::equal(totals, m_totals, {}, names, names)) {
        beginResetModel();
        m_grouping = grouping;
        m_totals = totals;
        endResetModel();
    } else if (!totals.isEmpty()) {
        m_totals = totals;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

QVariant CallTotalModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CallTotal &total = m_totals[index.row()];
    if (role == TotalRole)
        return QVariant::fromValue(total);
    if (role == SortRole)
        return totalCellOf(total, index.column()).sortKey;
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return totalCellOf(total, index.column()).text;
    return {};
}

QVariant CallTotalModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{m_grouping == CallGrouping::ByAgent ? tr("Agent") : tr("Tool"),
                           tr("Calls"),
                           tr("Errors"),
                           tr("Total time"),
                           tr("Median"),
                           tr("Last call")}
            .value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role == Qt::InitialSortOrderRole)
        return section == NameColumn ? Qt::AscendingOrder : Qt::DescendingOrder;
    return {};
}

} // namespace patchbay
