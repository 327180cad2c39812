#include "models/activitymodel.h"

#include "models/wording.h"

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

} // namespace

ActivityModel::ActivityModel(Host &host, QObject *parent)
    : QAbstractTableModel(parent)
    , m_host(host)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
    connect(&m_pause, &QTimer::timeout, this, &ActivityModel::fetchIfDue);
    connect(&host, &Host::agentsChanged, this, &ActivityModel::fetchIfDue);
    connect(&host, &Host::linkChanged, this, [this] { setActive(m_active); });
}

void ActivityModel::setActive(bool active)
{
    m_active = active;
    m_fetchedRevision.reset();
    m_pause.stop();
    fetchIfDue();
}

void ActivityModel::setQuery(Span span, const QString &search, bool onlyFailures)
{
    m_span = span;
    m_search = search;
    m_onlyFailures = onlyFailures;
    delete m_request;
    setActive(m_active);
}

void ActivityModel::fetchIfDue()
{
    if (!m_active || m_request || m_pause.isActive() || m_host.link().obstacle()
        || m_fetchedRevision == m_host.agents().historyRevision)
        return;
    m_fetchedRevision = m_host.agents().historyRevision;
    ReadActivity query = scaleOf(m_span);
    query.search = m_search;
    query.onlyFailures = m_onlyFailures;
    m_request = m_host.send(query, this, [this, query](const Result<Activity> &activity) {
        m_problem = activity ? Message() : activity.error().message;
        if (activity) {
            m_scale = query;
            m_periods = activity->periods.mid(0, query.periods);
            merge(activity->calls.mid(0, 2000));
        }
        m_pause.start();
        emit fetched();
    });
}

/// Usually a few calls have come at the top, and a few have gone at the end. That keeps the selection.
void ActivityModel::merge(const QList<CallRecord> &calls)
{
    const int fresh = int(m_calls.isEmpty() ? calls.size() : calls.indexOf(m_calls.first()));
    const QList<CallRecord> kept = calls.mid(fresh);
    if (fresh < 0 || kept != m_calls.mid(0, kept.size())) {
        beginResetModel();
        m_calls = calls;
        endResetModel();
        return;
    }
    if (kept.size() < m_calls.size()) {
        beginRemoveRows({}, int(kept.size()), rowCount() - 1);
        m_calls = kept;
        endRemoveRows();
    }
    if (fresh > 0) {
        beginInsertRows({}, 0, fresh - 1);
        m_calls = calls;
        endInsertRows();
    }
}

QVariant ActivityModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CallRecord &call = m_calls[index.row()];
    if (role == OutcomeRole)
        return QVariant::fromValue(call.outcome);
    if (role == Qt::ToolTipRole)
        return Wording::plainToolTip(call.cause);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    switch (index.column()) {
    case TimeColumn:
        return Wording::moment(call.time);
    case AgentColumn:
        return call.agent;
    case ToolColumn:
        return call.server + " / " + call.tool;
    case DurationColumn:
        return Wording::milliseconds(call.duration);
    default:
        return QStringList{tr("Succeeded"), tr("Tool error"), tr("Asked for input"),
                           tr("Refused"),   tr("Failed"),     tr("Cancelled")}
            .at(int(call.outcome));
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
