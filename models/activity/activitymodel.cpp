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
        return ActivityModel::tr("Asked for input");
    case CallOutcome::Refused:
        return ActivityModel::tr("Refused");
    case CallOutcome::Failed:
        return ActivityModel::tr("Failed");
    case CallOutcome::Cancelled:
        return ActivityModel::tr("Cancelled");
    }
    return {};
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
    m_agent = agent;
    mergeNewestFirst(m_calls, {});
    setQuery(Span::Month, {}, false);
}

void ActivityModel::setQuery(Span span, const QString &search, bool onlyFailures)
{
    m_span = span;
    m_search = search;
    m_onlyFailures = onlyFailures;
    startOver();
}

void ActivityModel::fetch()
{
    if (host().link().blockingError())
        return;
    m_fetchedRevision = host().agents().historyRevision;
    ReadActivity query = scaleOf(m_span);
    query.search = m_search;
    query.onlyFailures = m_onlyFailures;
    query.agent = m_agent;
    request(query, [this, query](const Result<Activity> &activity) {
        m_problem = activity ? Message() : activity.error().message;
        if (!activity)
            return;
        m_scale = query;
        m_periods = activity->periods.mid(0, query.periods);
        mergeNewestFirst(m_calls, activity->calls.mid(0, limits::listedCalls));
    });
}

QVariant ActivityModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CallRecord &call = m_calls[index.row()];
    if (role == OutcomeRole)
        return QVariant::fromValue(call.outcome);
    if (role == Qt::ToolTipRole)
        return Format::plainToolTip(call.cause.toString());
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
        return Format::milliseconds(call.duration);
    default:
        return labelOf(call.outcome);
    }
}

QVariant ActivityModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Time"), tr("Agent"), tr("Tool"), tr("Duration"), tr("Outcome")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == DurationColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return {};
}

} // namespace patchbay
