#include "models/tools/tooltablemodel.h"

#include "core/base/searchwords.h"
#include "core/config/filter/toolnames.h"
#include "models/common/format.h"

#include <numeric>

namespace patchbay {
namespace {

bool isShown(ToolQuery::Show show, const Tool &tool, Verdict verdict)
{
    switch (show) {
    case ToolQuery::Show::All:
        return true;
    case ToolQuery::Show::Exposed:
        return verdict.exposed;
    case ToolQuery::Show::Hidden:
        return !verdict.exposed;
    case ToolQuery::Show::ReadOnly:
        return tool.effect == ToolEffect::ReadOnly;
    case ToolQuery::Show::Destructive:
        return tool.effect == ToolEffect::Destructive;
    case ToolQuery::Show::Flagged:
        return !tool.warning.isEmpty();
    case ToolQuery::Show::ToReview:
        return verdict.needsReview;
    }
    Q_UNREACHABLE();
}

} // namespace

ToolTableModel::ToolTableModel(ServerStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
    , m_ranking(store.host())
{
    connect(&m_ranking, &ToolRanking::arrived, this, &ToolTableModel::listAgain);
    connect(&store, &ServerStore::namesChanged, this, &ToolTableModel::reload);
    connect(&store, &ServerStore::serverChanged, this, &ToolTableModel::onServerChanged);
    connect(&store.callCounts(), &CallCounts::changed, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, CallsColumn), index(rowCount() - 1, CallsColumn));
    });
    connect(&store, &ServerStore::timePassed, this, [this] {
        for (const int row : headingRows())
            emit dataChanged(index(row, SummaryColumn), index(row, SummaryColumn));
    });
}

void ToolTableModel::showServer(const QString &name)
{
    m_server = name;
    reload();
}

void ToolTableModel::showAllServers()
{
    m_server.reset();
    reload();
}

void ToolTableModel::reload()
{
    beginResetModel();
    m_groups.clear();
    for (const QString &name : m_server ? QStringList{*m_server} : m_store.names()) {
        if (const ServerView *view = m_store.find(name))
            sortGroup(m_groups.emplace_back(Group{*view}));
    }
    rank();
    listRows();
    endResetModel();
}

void ToolTableModel::onServerChanged(const QString &name)
{
    const auto group = std::ranges::find(m_groups, name, [](const Group &each) { return each.view.status.name; });
    if (group == m_groups.end())
        return;
    const ServerView &view = *m_store.find(name);
    if (group->view.status.tools != view.status.tools) {
        beginResetModel();
        group->view = view;
        sortGroup(*group);
        rank();
        listRows();
        endResetModel();
        return;
    }
    const bool verdictsChanged = std::exchange(group->view, view).status.filter != view.status.filter;
    const auto isOfGroup = [number = group - m_groups.begin()](const Row &row) { return row.group == number; };
    const auto first = std::ranges::find_if(m_rows, isOfGroup);
    if (first == m_rows.end() || (m_server && !verdictsChanged))
        return;
    const auto last = verdictsChanged ? std::find_if_not(first, m_rows.end(), isOfGroup) - 1 : first;
    emit dataChanged(index(int(first - m_rows.begin()), 0), index(int(last - m_rows.begin()), ColumnCount - 1));
}

void ToolTableModel::setQuery(const ToolQuery &query)
{
    if (query == m_query)
        return;
    if (std::exchange(m_query, query).search != query.search)
        rank();
    listAgain();
}

void ToolTableModel::listAgain()
{
    beginResetModel();
    listRows();
    endResetModel();
}

void ToolTableModel::setCollapsed(const QString &server, bool collapsed)
{
    beginResetModel();
    if (collapsed)
        m_collapsed.insert(server);
    else
        m_collapsed.remove(server);
    listRows();
    endResetModel();
}

void ToolTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    reload();
}

void ToolTableModel::sortGroup(Group &group) const
{
    const QList<Tool> &tools = std::as_const(group).view.status.tools.tools;
    const QList<Verdict> &verdicts = std::as_const(group).view.verdicts;
    group.order.resize(tools.size());
    std::iota(group.order.begin(), group.order.end(), 0);
    const auto precedes = [&](int one, int other) {
        switch (m_sortColumn) {
        case CheckColumn:
            return verdicts[one].exposed > verdicts[other].exposed;
        case NameColumn:
            return tools[one].name.compare(tools[other].name, Qt::CaseInsensitive) < 0;
        case SummaryColumn:
            return tools[one].summary.compare(tools[other].summary, Qt::CaseInsensitive) < 0;
        case EffectColumn:
            return tools[one].effect > tools[other].effect;
        case TokensColumn:
            return tools[one].tokenCount() < tools[other].tokenCount();
        case CallsColumn:
            return m_store.callCounts().of(group.view.status.name, tools[one].name)
                   < m_store.callCounts().of(group.view.status.name, tools[other].name);
        default:
            return verdicts[one].rule < verdicts[other].rule;
        }
    };
    if (m_sortColumn >= 0)
        std::ranges::stable_sort(group.order, [&](int one, int other) {
            return m_sortOrder == Qt::AscendingOrder ? precedes(one, other) : precedes(other, one);
        });
}

void ToolTableModel::rank()
{
    m_ranking.request(m_groups.empty() ? QString() : m_query.search, m_server.value_or(QString()));
}

/// The best match first, unless the table is sorted by a column.
std::vector<ToolTableModel::Row> ToolTableModel::matchingRows() const
{
    const RuleSet preview({m_query.previewRule});
    std::vector<Row> shown;
    ToolRanking::Matches matches;
    for (int group = 0; group < std::ssize(m_groups); ++group) {
        const auto &[view, order] = m_groups[group];
        QStringList needed = m_query.search.split(u' ', Qt::SkipEmptyParts);
        needed.removeIf([&, toolset = toolsetName(view.status.name)](const QString &word) {
            return !m_server && toolset.compare(word, Qt::CaseInsensitive) == 0;
        });
        const SearchWords words(needed);
        for (const int index : order) {
            const Tool &tool = view.status.tools.tools[index];
            const bool previewed =
                m_query.previewRule.isEmpty() || (!tool.isUtility() && preview.firstMatch(tool.name) >= 0);
            if (!previewed || !isShown(m_query.show, tool, view.verdicts[index]))
                continue;
            m_ranking.consider(matches, int(shown.size()), view.status.name, tool.name,
                               words.areAllIn({tool.name, tool.summary}));
            shown.push_back({group, index});
        }
    }
    ToolRanking::keepBest(matches);
    if (m_sortColumn >= 0)
        std::ranges::sort(matches, {}, &ToolRanking::Match::index);
    std::vector<Row> rows;
    rows.reserve(matches.size());
    for (const ToolRanking::Match &match : matches)
        rows.push_back(shown[match.index]);
    return rows;
}

void ToolTableModel::listRows()
{
    const bool listsEveryGroup = m_query == ToolQuery();
    std::vector<std::vector<Row>> rowsByGroup(m_groups.size());
    std::vector<int> groups(listsEveryGroup ? m_groups.size() : 0);
    std::iota(groups.begin(), groups.end(), 0);
    for (const Row &row : matchingRows()) {
        if (!listsEveryGroup && rowsByGroup[row.group].empty())
            groups.push_back(row.group);
        rowsByGroup[row.group].push_back(row);
    }

    m_rows.clear();
    m_matchCount = 0;
    for (const int group : groups) {
        m_matchCount += std::ssize(rowsByGroup[group]);
        if (!m_server)
            m_rows.push_back({group, heading});
        if (!m_collapsed.contains(m_groups[group].view.status.name))
            m_rows.insert(m_rows.end(), rowsByGroup[group].begin(), rowsByGroup[group].end());
    }
}

const Tool *ToolTableModel::toolAt(int row) const
{
    const auto [group, tool] = m_rows.at(row);
    return tool == heading ? nullptr : &m_groups[group].view.status.tools.tools[tool];
}

int ToolTableModel::rowOf(const QString &server, const QString &tool) const
{
    for (int row = 0; row < rowCount(); ++row) {
        const Tool *listed = toolAt(row);
        if ((listed ? listed->name == tool : tool.isEmpty()) && m_groups[m_rows[row].group].view.status.name == server)
            return row;
    }
    return -1;
}

QList<int> ToolTableModel::headingRows() const
{
    QList<int> rows;
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (m_rows[row].tool == heading)
            rows.append(row);
    }
    return rows;
}

void ToolTableModel::setExposed(const QList<int> &rows, bool exposed)
{
    using Action = FilterChange::Action;
    QMap<std::pair<QString, Action>, QStringList> operands;
    for (const int row : rows) {
        const Tool *tool = toolAt(row);
        const ServerView &view = m_groups[m_rows[row].group].view;
        if (!tool || tool->withheld)
            continue;
        if (const Verdict verdict = view.verdicts[m_rows[row].tool];
            (verdict.exposed || verdict.needsReview) == exposed)
            continue;
        const Action action = tool->utility == UtilityKind::Resources ? Action::SetResources
                              : tool->utility == UtilityKind::Prompts ? Action::SetPrompts
                              : exposed                               ? Action::Expose
                                                                      : Action::Hide;
        operands[{view.status.name, action}].append(tool->name);
    }
    QMap<QString, QList<FilterChange>> edits;
    for (const auto &[target, names] : std::as_const(operands).asKeyValueRange())
        edits[target.first].append({.action = target.second, .operands = names, .on = exposed});
    for (const auto &[server, changes] : std::as_const(edits).asKeyValueRange())
        m_store.changeFilterAtOnce(server, changes);
}

QVariant ToolTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto [group, tool] = m_rows[index.row()];
    const ServerView &view = m_groups[group].view;
    if (role == ServerRole)
        return view.status.name;
    if (role == HeadingRole)
        return tool == heading;
    return tool == heading ? headingData(view, Column(index.column()), role)
                           : toolData(view, tool, Column(index.column()), role);
}

QVariant ToolTableModel::toolData(const ServerView &view, int toolIndex, Column column, int role) const
{
    const Tool &tool = view.status.tools.tools[toolIndex];
    const bool exposed = view.verdicts[toolIndex].exposed;
    const auto text = [&]() -> QString {
        switch (column) {
        case NameColumn:
            return tool.name;
        case SummaryColumn:
            return tool.summary;
        case EffectColumn:
            return Format::effect(tool.effect);
        case TokensColumn:
            return Format::number(tool.tokenCount());
        case CallsColumn:
            return m_store.callCounts().of(view.status.name, tool.name) > 0
                       ? Format::number(m_store.callCounts().of(view.status.name, tool.name))
                       : tr("–");
        case RuleColumn:
            return decision(view, toolIndex);
        default:
            return {};
        }
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::AccessibleTextRole:
        return column == CheckColumn ? tr("Expose %1").arg(tool.name) : text();
    case Qt::ToolTipRole:
        return Format::plainToolTip(column == NameColumn ? (tool.name + u'\n' + tool.warning.toString()).trimmed()
                                                         : text());
    case Qt::CheckStateRole:
        return column == CheckColumn ? QVariant(exposed ? Qt::Checked : Qt::Unchecked) : QVariant();
    case ExposedRole:
        return exposed;
    case EffectRole:
        return QVariant::fromValue(tool.effect);
    case ReviewRole:
        return tool.review == ToolReview::Approved ? QString()
               : tool.review == ToolReview::New    ? tr("New")
                                                   : tr("Changed");
    case WarningRole:
        return tool.warning.toString();
    default:
        return {};
    }
}

QVariant ToolTableModel::headingData(const ServerView &view, Column column, int role) const
{
    const ServerStatus &status = view.status;
    const auto text = [&]() -> QString {
        if (column == NameColumn)
            return toolsetName(status.name);
        QStringList facts;
        if (status.state != ServerState::Connected)
            facts.append(Format::state(status.state));
        if (status.toolsSeen)
            facts.append(tr("last seen %1").arg(Format::age(*status.toolsSeen)));
        if (status.tools.isKnown() && view.totals.registered == 0)
            facts.append(tr("No toolset: no tool is exposed"));
        else if (status.tools.isKnown())
            facts.append(Format::exposure(view.totals));
        return column == SummaryColumn ? facts.join(" · ") : QString();
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::AccessibleTextRole:
        return column == CheckColumn ? tr("Enable %1").arg(status.name) : text();
    case Qt::CheckStateRole:
        return column == CheckColumn ? QVariant(status.enabled ? Qt::Checked : Qt::Unchecked) : QVariant();
    case CollapsedRole:
        return m_collapsed.contains(status.name);
    default:
        return {};
    }
}

QString ToolTableModel::decision(const ServerView &view, int toolIndex)
{
    const Tool &tool = view.status.tools.tools[toolIndex];
    const ToolFilter &filter = view.status.filter;
    const int rule = view.verdicts[toolIndex].rule;
    if (tool.isUtility())
        return tool.utility == UtilityKind::Resources ? tr("Resource tools switch") : tr("Prompt tools switch");
    if (tool.withheld)
        return tr("Withheld: invalid definition");
    if (view.verdicts[toolIndex].needsReview && !view.verdicts[toolIndex].exposed)
        return tr("Withheld until accepted");
    if (rule < 0)
        return filter.include ? tr("Not included") : tr("No rule hides it");
    if (namesOneTool(filter.activeRules()[rule]))
        return filter.include ? tr("Included by name") : tr("Hidden by name");
    return (filter.include ? tr("Included by %1") : tr("Hidden by %1")).arg(filter.activeRules()[rule]);
}

bool ToolTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    if (toolAt(index.row()))
        setExposed({index.row()}, value.toInt() == Qt::Checked);
    else
        m_store.setEnabled(data(index, ServerRole).toString(), value.toInt() == Qt::Checked);
    return true;
}

QVariant ToolTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{{}, tr("Tool"), tr("Description"), tr("Effect"), tr("Tokens"), tr("Calls"), tr("Decided by")}
            .value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == TokensColumn || section == CallsColumn ? Qt::AlignRight : Qt::AlignLeft)
                   | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && section == TokensColumn)
        return tr("An estimate of what a model is sent: the name, the description and the input schema");
    if (role == Qt::ToolTipRole && section == CallsColumn)
        return tr("Calls through Patchbay in the last 30 days. Hermes’ own calls are not among them.");
    if (role == Qt::ToolTipRole && section == EffectColumn)
        return tr("The server’s own hint. A tool without one may write.");
    return {};
}

Qt::ItemFlags ToolTableModel::flags(const QModelIndex &index) const
{
    const Tool *tool = index.column() == CheckColumn ? toolAt(index.row()) : nullptr;
    const bool isLocked =
        tool && (tool->withheld || tool->awaitsReviewUnder(m_groups[m_rows[index.row()].group].view.status.filter));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.column() == CheckColumn && !isLocked);
}

} // namespace patchbay
