#pragma once

#include "models/activity/calltotalmodel.h"
#include "models/common/fetchingmodel.h"

namespace patchbay {

/// The calls that match a filter, a tally for each period, and their totals. The engine sorts and sums over all that
/// match, not only over those listed. It reads the history only while it is active, and at most once a second by
/// itself.
class ActivityModel : public FetchingModel
{
    Q_OBJECT

public:
    enum Column { TimeColumn, AgentColumn, ToolColumn, DurationColumn, OutcomeColumn, ColumnCount };
    enum Role {
        OutcomeRole = Qt::UserRole,
        CauseRole, ///< Why the call did not succeed. Never empty for a failure.
    };
    enum class Span { Hour, Day, Week, Month };

    struct Filter
    {
        Span span = Span::Day;
        QString search{};
        bool onlyFailures = false;
        QString agent{}; ///< These three are exact names, and empty for all.
        QString server{};
        QString tool{};
    };

    ActivityModel(Host &host, QObject *parent);

    void setFilter(const Filter &filter);
    void setGrouping(CallGrouping grouping);
    /// That agent's calls of the last month.
    void showAgent(const QString &agent);

    /// What it would ask for now.
    QueryActivity query() const;

    const CallRecord &callAt(int row) const { return m_calls.at(row); }
    /// The query that the periods answer.
    const ReadActivity &scale() const { return m_scale; }
    const QList<CallTally> &periods() const { return m_periods; }
    CallTally tally() const { return m_tally; }
    CallTotalModel &totals() { return m_totals; }
    bool isLoaded() const { return m_isLoaded; }
    const Message &problem() const { return m_problem; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_calls.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// By time or by duration.
    void sort(int column, Qt::SortOrder order) override;

private:
    void fetch() override;
    void take(const QueryActivity &query, const Result<Activity> &answer);

    Filter m_filter;
    CallOrder m_order = CallOrder::Newest;
    CallGrouping m_grouping = CallGrouping::None;
    std::optional<quint64> m_fetchedRevision;

    bool m_isLoaded = false;
    ReadActivity m_scale;
    QList<CallRecord> m_calls;
    QList<CallTally> m_periods;
    CallTally m_tally;
    CallTotalModel m_totals;
    Message m_problem;
};

} // namespace patchbay
