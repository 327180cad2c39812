#include "models/activity/activitymodel.h"

#include "core/base/limits.h"
#include "models/common/format.h"

#include <array>

namespace patchbay {

using namespace std::chrono_literals;

namespace {

/// The periods start on round local times, and the last one is under way.
ReadActivity scaleOf(ActivityModel::Span span)
{
    constexpr std::array<std::pair<Duration, int>, 4> scales{{{1min, 60}, {30min, 48}, {3h, 56}, {24h, 30}}};
    const auto [period, periods] = scales.at(size_t(span));
    const QDateTime now = QDateTime::currentDateTime();
    const qint64 intoPeriod = now.time().msecsSinceStartOfDay() % period.count();
    return {now.addMSecs(-intoPeriod - (periods - 1) * period.count()), period, periods};
}

QString labelOf(CallOutcome outcome)
{
    switch (outcome) {
    case CallOutcome::Succeeded:
        return ActivityModel::tr("Succeeded");
    case CallOutcome::ToolError:
        return ActivityModel::tr("Tool error");
    case CallOutcome::InputRequired:
        return ActivityModel::tr("Needs input");
    case CallOutcome::Refused:
        return ActivityModel::tr("Refused");
    case CallOutcome::Failed:
        return ActivityModel::tr("Failed");
    case CallOutcome::Cancelled:
        return ActivityModel::tr("Cancelled");
    }
    return {};
}

QString causeTextOf(const CallRecord &call)
{
    return call.cause.isEmpty() && isFailure(call.outcome) ? ActivityModel::tr("No error message was recorded.")
                                                           : call.cause.toString();
}

} // namespace

ActivityModel::ActivityModel(Host &host, QObject *parent)
    : FetchingModel(host, 1s, parent)
{
    connect(&host, &Host::agentsChanged, this, [this, &host] {
        if (m_fetchedRevision != host.agents().historyRevision)
            markOutdated();
    });
    connect(&host, &Host::linkChanged, this, &ActivityModel::startOver);
}

void ActivityModel::showAgent(const QString &agent)
{
    mergeNewestFirst(m_calls, {});
    setFilter({.span = Span::Month, .agent = agent});
}

void ActivityModel::setFilter(const Filter &filter)
{
    m_filter = filter;
    startOver();
}

void ActivityModel::setGrouping(CallGrouping grouping)
{
    m_grouping = grouping;
    startOver();
}

void ActivityModel::sort(int column, Qt::SortOrder order)
{
    const bool descends = order == Qt::DescendingOrder;
    if (column == DurationColumn)
        m_order = descends ? CallOrder::Slowest : CallOrder::Fastest;
    else if (column == TimeColumn)
        m_order = descends ? CallOrder::Newest : CallOrder::Oldest;
    startOver();
}

QueryActivity ActivityModel::query() const
{
    ReadActivity scope = scaleOf(m_filter.span);
    scope.search = m_filter.search;
    scope.onlyFailures = m_filter.onlyFailures;
    scope.agent = m_filter.agent;
    return {scope, m_filter.server, m_filter.tool, m_order, m_grouping};
}

void ActivityModel::fetch()
{
    if (const std::optional<Error> error = host().link().blockingError()) {
        take(query(), *error);
        emit fetched();
        return;
    }
    m_fetchedRevision = host().agents().historyRevision;
    const QueryActivity asked = query();
    const auto done = [this, asked](const Result<Activity> &answer) { take(asked, answer); };
    // An engine of the first release knows only the plain list.
    if (asked.server.isEmpty() && asked.order == CallOrder::Newest && asked.grouping == CallGrouping::None)
        request(asked.scope, done);
    else
        request(asked, done);
}

void ActivityModel::take(const QueryActivity &query, const Result<Activity> &answer)
{
    m_isLoaded = true;
    m_problem = answer ? Message() : answer.error().message;
    // After a failure, the old rows would pass for the answer.
    const Activity activity = answer ? *answer : Activity();
    m_scale = query.scope;
    m_periods = activity.periods.mid(0, query.scope.periods);
    m_tally = activity.tally();
    mergeNewestFirst(m_calls, activity.calls.mid(0, limits::listedCalls));
    m_totals.setTotals(query.grouping, activity.totals.mid(0, limits::listedCallTotals));
}

QVariant ActivityModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CallRecord &call = m_calls[index.row()];
    if (role == OutcomeRole)
        return QVariant::fromValue(call.outcome);
    if (role == CauseRole || role == Qt::AccessibleDescriptionRole)
        return causeTextOf(call);
    if (role == Qt::ToolTipRole)
        return Format::plainToolTip(causeTextOf(call));
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    switch (index.column()) {
    case TimeColumn:
        return Format::moment(call.time);
    case AgentColumn:
        return call.agent;
    case ToolColumn:
        return call.server + " / " + call.tool;
    case DurationColumn:
        return Format::duration(call.duration);
    default:
        return labelOf(call.outcome);
    }
}

QVariant ActivityModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Time"), tr("Agent"), tr("Tool"), tr("Duration"), tr("Status")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == DurationColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role == Qt::InitialSortOrderRole && (section == TimeColumn || section == DurationColumn))
        return Qt::DescendingOrder;
    return {};
}

} // namespace patchbay
