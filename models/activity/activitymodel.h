#pragma once

#include "models/common/fetchingmodel.h"

namespace patchbay {

/// The latest calls of a span of time, newest first, and a tally for each of its periods. It reads the history only
/// while it is active, and at most once a second by itself.
class ActivityModel : public FetchingModel
{
    Q_OBJECT

public:
    enum Column { TimeColumn, AgentColumn, ToolColumn, DurationColumn, OutcomeColumn, ColumnCount };
    enum Role { OutcomeRole = Qt::UserRole };
    enum class Span { Hour, Day, Week, Month };

    ActivityModel(Host &host, QObject *parent);

    void setQuery(Span span, const QString &search, bool onlyFailures);
    /// That agent's calls of the last month.
    void showAgent(const QString &agent);

    const CallRecord &callAt(int row) const { return m_calls.at(row); }
    /// The query that the periods answer.
    const ReadActivity &scale() const { return m_scale; }
    const QList<CallTally> &periods() const { return m_periods; }
    const Message &problem() const { return m_problem; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_calls.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void fetch() override;

    Span m_span = Span::Day;
    QString m_search;
    bool m_onlyFailures = false;
    QString m_agent;
    std::optional<quint64> m_fetchedRevision;

    ReadActivity m_scale;
    QList<CallRecord> m_calls;
    QList<CallTally> m_periods;
    Message m_problem;
};

} // namespace patchbay
