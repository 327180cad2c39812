#include "models/servers/trafficmodel.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "models/common/format.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QString labelOf(TrafficKind kind)
{
    switch (kind) {
    case TrafficKind::Request:
    case TrafficKind::Notification:
        return TrafficModel::tr("To server");
    case TrafficKind::ServerRequest:
    case TrafficKind::ServerNotification:
        return TrafficModel::tr("From server");
    case TrafficKind::Http:
        return TrafficModel::tr("HTTP");
    case TrafficKind::SignIn:
        return TrafficModel::tr("Sign-in");
    }
    return {};
}

QString labelOf(TrafficOutcome outcome)
{
    switch (outcome) {
    case TrafficOutcome::Delivered:
        return TrafficModel::tr("Notification");
    case TrafficOutcome::Pending:
        return TrafficModel::tr("Waiting");
    case TrafficOutcome::Succeeded:
        return TrafficModel::tr("OK");
    case TrafficOutcome::Failed:
        return TrafficModel::tr("Failed");
    case TrafficOutcome::Cancelled:
        return TrafficModel::tr("Cancelled");
    }
    return {};
}

} // namespace

TrafficModel::TrafficModel(Host &host, QObject *parent)
    : FetchingModel(host, Duration(200), parent)
{
    connect(&host, &Host::configChanged, this, &TrafficModel::markOutdated);
    connect(&host, &Host::linkChanged, this, [this, &host] {
        if (!host.link().blockingError()) // Another engine numbers its entries from 1 again.
            showServer(QString(m_server));
    });
}

void TrafficModel::showServer(const QString &name)
{
    beginResetModel();
    m_server = name;
    m_entries.clear();
    m_revision.reset();
    endResetModel();
    startOver();
}

void TrafficModel::fetch()
{
    if (!host().server(m_server))
        return;
    request(AwaitTraffic{m_server, m_revision}, [this](const Result<TrafficPage> &page) {
        if (!page)
            return;
        merge(*page);
        markOutdated(); // The engine answers the next request when there is more.
    });
}

void TrafficModel::merge(const TrafficPage &page)
{
    const auto rowOf = [this](quint64 number) {
        return int(std::ranges::lower_bound(std::as_const(m_entries), number, {}, &TrafficEntry::number)
                   - m_entries.cbegin());
    };
    m_revision = page.revision;

    QList<TrafficEntry> fresh;
    quint64 last = m_entries.isEmpty() ? 0 : m_entries.constLast().number;
    for (const TrafficEntry &entry : page.entries.mid(0, limits::trafficEntries)) {
        if (entry.number > last) {
            last = fresh.emplaceBack(entry).number;
        } else if (const int row = rowOf(entry.number); row < rowCount() && m_entries[row].number == entry.number) {
            m_entries[row] = entry;
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
        }
    }
    if (const int gone =
            std::max(rowOf(page.oldestKept), int(m_entries.size() + fresh.size() - limits::trafficEntries));
        gone > 0) {
        beginRemoveRows({}, 0, gone - 1);
        m_entries.remove(0, gone);
        endRemoveRows();
    }
    if (!fresh.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(fresh.size()) - 1);
        m_entries += fresh;
        endInsertRows();
    }
}

QVariant TrafficModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TrafficEntry &entry = m_entries[index.row()];
    if (role == OutcomeRole)
        return QVariant::fromValue(entry.outcome);
    if (role == Qt::ToolTipRole && index.column() == TitleColumn)
        return Format::plainToolTip(entry.title);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};

    switch (index.column()) {
    case TimeColumn:
        return QDateTime::fromMSecsSinceEpoch(entry.time).toString("HH:mm:ss.zzz");
    case TitleColumn:
        return entry.title;
    case KindColumn:
        return labelOf(entry.kind);
    case DurationColumn:
        return entry.elapsed ? Format::duration(*entry.elapsed) : tr("–");
    default:
        return labelOf(entry.outcome);
    }
}

QVariant TrafficModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Time"), tr("Message"), tr("Direction"), tr("Duration"), tr("Status")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == DurationColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return {};
}

TrafficFilterModel::TrafficFilterModel(TrafficModel &traffic, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_traffic(traffic)
{
    setSourceModel(&traffic);
}

void TrafficFilterModel::setQuery(Show show, const QString &search)
{
    m_show = show;
    m_search = search;
    invalidate();
}

bool TrafficFilterModel::filterAcceptsRow(int row, const QModelIndex &) const
{
    const TrafficEntry &entry = m_traffic.entryAt(row);
    const Show group = entry.kind == TrafficKind::Http     ? Show::Http
                       : entry.kind == TrafficKind::SignIn ? Show::SignIn
                                                           : Show::Mcp;
    const auto holds = [this](const QString &text) { return text.contains(m_search, Qt::CaseInsensitive); };
    return (m_show == Show::All || m_show == group
            || (m_show == Show::Failures && entry.outcome == TrafficOutcome::Failed))
           && (holds(entry.title) || holds(entry.request) || holds(entry.reply) || holds(entry.failure.toString()));
}

QByteArray exportedTraffic(const QString &server, const QList<TrafficEntry> &entries)
{
    constexpr std::array kinds{"request", "notification", "server-request", "server-notification", "http", "sign-in"};
    constexpr std::array outcomes{"delivered", "pending", "succeeded", "failed", "cancelled"};
    const auto nested = [](const QString &text) {
        const Result<Json> json = parseJson(text.toUtf8());
        return json ? *json : text.isEmpty() ? Json() : Json(text);
    };

    Json items = Json::array();
    for (const TrafficEntry &entry : entries)
        items.push_back({{"time", QDateTime::fromMSecsSinceEpoch(entry.time).toUTC().toString(Qt::ISODateWithMs)},
                         {"kind", kinds.at(size_t(entry.kind))},
                         {"title", entry.title},
                         {"outcome", outcomes.at(size_t(entry.outcome))},
                         {"ms", entry.elapsed ? Json(entry.elapsed->count()) : Json()},
                         {"request", nested(entry.request)},
                         {"reply", nested(entry.reply)},
                         {"failure", nested(entry.failure.toEnglish())},
                         {"cut", entry.isCut}});
    return dumpJson({{"format", 1}, {"server", server}, {"traffic", std::move(items)}}, JsonLayout::Indented) + '\n';
}

} // namespace patchbay
