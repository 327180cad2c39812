#include "models/agents/accesstablemodel.h"

#include "core/base/searchwords.h"
#include "models/common/format.h"

namespace patchbay {

AccessTableModel::AccessTableModel(AccessStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
    , m_ranking(store.servers().host())
{
    connect(&m_ranking, &ToolRanking::arrived, this, &AccessTableModel::refresh);
    connect(&store, &AccessStore::changed, this, &AccessTableModel::refresh);
    connect(&store.servers(), &ServerStore::namesChanged, this, &AccessTableModel::refresh);
    connect(&store.servers(), &ServerStore::serverChanged, this, [this](const QString &server) {
        if (isExpanded(server))
            refresh();
    });
}

void AccessTableModel::showAgent(const QString &agent)
{
    m_agent = agent;
    m_totals.clear();
    refresh();
}

void AccessTableModel::setSearch(const QString &search)
{
    m_search = search.trimmed();
    m_ranking.request(m_search);
    refresh();
}

void AccessTableModel::toggleExpanded(int row)
{
    if (const QString server = m_rows.at(row).server; !m_expanded.remove(server))
        m_expanded.insert(server);
    refresh();
}

void AccessTableModel::setOfferedTools(const QList<OfferedTool> &tools)
{
    QSet<std::pair<QString, QString>> utilityTools;
    for (const QString &server : m_store.servers().names()) {
        const ServerView *view = m_store.servers().find(server);
        for (const Tool &tool : view ? view->status.tools.tools : QList<Tool>()) {
            if (tool.isUtility())
                utilityTools.insert({server, tool.name});
        }
    }
    m_totals.clear();
    for (const OfferedTool &tool : tools) {
        Totals &totals = m_totals[tool.server];
        ++(utilityTools.contains({tool.server, tool.name}) ? totals.utilityTools : totals.tools);
        totals.tokens += tool.tokens;
    }
    refresh();
}

bool AccessTableModel::isExpanded(const QString &server) const
{
    return m_scope && m_scope->covers(server) && (m_expanded.contains(server) || !m_search.isEmpty());
}

QList<AccessTableModel::Row> AccessTableModel::wantedRows() const
{
    const SearchWords words(m_search);
    const QStringList servers = m_scope ? m_store.servers().names() : QStringList();
    QList<Row> tools;
    ToolRanking::Matches matches;
    for (const QString &server : servers) {
        const ServerView *view = isExpanded(server) ? m_store.servers().find(server) : nullptr;
        for (qsizetype i = 0; view && i < view->verdicts.size(); ++i) {
            if (const Tool &tool = view->status.tools.tools[i]; view->verdicts[i].exposed) {
                m_ranking.consider(matches, int(tools.size()), server, tool.name,
                                   words.areAllIn({tool.name, server, tool.summary}));
                tools.append({server, tool.name, tool.effect, tool.summary});
            }
        }
    }
    ToolRanking::keepBest(matches);
    QHash<QString, QList<Row>> toolsByServer;
    for (const ToolRanking::Match &match : matches)
        toolsByServer[tools[match.index].server].append(tools[match.index]);

    QList<Row> rows;
    for (const QString &server : servers) {
        if (toolsByServer.contains(server) || words.areAllIn({server}))
            rows << Row{server} << toolsByServer.value(server);
    }
    return rows;
}

/// Only the stretch that differs is replaced, which keeps the selection and the scroll position.
void AccessTableModel::refresh()
{
    m_scope.reset();
    if (m_store.config().accessOf(m_agent))
        m_scope.emplace(m_store.config(), m_agent);
    const QList<Row> wanted = wantedRows();
    const int head = int(std::ranges::mismatch(std::as_const(m_rows), wanted).in2 - wanted.begin());
    const int tail =
        int(std::mismatch(wanted.rbegin(), wanted.rend() - head, m_rows.crbegin(), m_rows.crend() - head).first
            - wanted.rbegin());
    if (const int gone = rowCount() - head - tail; gone > 0) {
        beginRemoveRows({}, head, head + gone - 1);
        m_rows.remove(head, gone);
        endRemoveRows();
    }
    if (wanted.size() > m_rows.size()) {
        beginInsertRows({}, head, int(wanted.size()) - tail - 1);
        m_rows = wanted;
        endInsertRows();
    }
    if (!m_rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    emit refreshed();
}

QVariant AccessTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || !m_scope)
        return {};
    const Row &row = m_rows[index.row()];
    if (role == HeadingRole)
        return row.isServer();
    return row.isServer() ? serverData(row.server, Column(index.column()), role)
                          : toolData(row, Column(index.column()), role);
}

QVariant AccessTableModel::serverData(const QString &server, Column column, int role) const
{
    const auto text = [&]() -> QString {
        const ServerView *view = m_store.servers().find(server);
        if (column != ChoiceColumn || !view)
            return column == NameColumn ? server : QString();
        if (!view->status.enabled)
            return Format::state(ServerState::Off);
        if (!m_scope->covers(server))
            return {};
        const Totals totals = m_totals.value(server);
        return totals.utilityTools == 0 ? tr("%Ln tool(s)", nullptr, int(totals.tools))
                                        : tr("%L1 + %L2 utility").arg(totals.tools).arg(totals.utilityTools);
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::AccessibleTextRole:
        return column == CheckColumn ? tr("Allow this agent to use %1").arg(server) : text();
    case Qt::CheckStateRole:
        return column == CheckColumn ? QVariant(m_scope->covers(server) ? Qt::Checked : Qt::Unchecked) : QVariant();
    case ExpandedRole:
        return m_scope->covers(server) ? isExpanded(server) : QVariant();
    case TokensRole:
        return m_scope->covers(server) && m_totals.contains(server) ? Format::tokens(m_totals[server].tokens)
                                                                    : QString();
    default:
        return {};
    }
}

QVariant AccessTableModel::toolData(const Row &row, Column column, int role) const
{
    const bool isReadOnly = row.effect == ToolEffect::ReadOnly;
    const bool hasChoice = isReadOnly || !m_scope->access().readOnly;
    const Permission permission = m_scope->permissionOf(row.server, row.tool, isReadOnly);
    if (role == PermissionRole)
        return hasChoice ? QVariant::fromValue(permission) : QVariant();
    if (role == SummaryRole || role == EffectRole)
        return role == SummaryRole ? QVariant(row.summary) : QVariant::fromValue(row.effect);
    if (role == Qt::ToolTipRole && column == NameColumn)
        return Format::plainToolTip(row.tool + u'\n' + row.summary);
    if ((role != Qt::DisplayRole && role != Qt::AccessibleTextRole) || column == CheckColumn)
        return {};
    return column == NameColumn ? row.tool : hasChoice ? Format::permission(permission) : tr("Not read-only");
}

bool AccessTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if ((role != Qt::CheckStateRole && role != PermissionRole) || !data(index, role).isValid())
        return false;
    const Row row = m_rows[index.row()];
    if (role == PermissionRole)
        m_store.change(m_agent, {.tool = ToolPermission{row.server, row.tool, value.value<Permission>()}});
    else if (value.toInt() == Qt::Checked)
        m_store.change(m_agent, {.addServers = {row.server}});
    else
        m_store.change(m_agent, {.removeServers = {row.server}});
    return true;
}

Qt::ItemFlags AccessTableModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.column() == CheckColumn && m_rows[index.row()].isServer());
}

} // namespace patchbay
