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
    case ToolQuery::Show::Enabled:
        return verdict.exposed;
    case ToolQuery::Show::Disabled:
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

bool isNarrowedByText(const ToolQuery &query)
{
    return !query.search.isEmpty() || !query.previewRule.isEmpty();
}

template<typename T>
void toggleMembership(QSet<T> &set, const T &member)
{
    if (!set.remove(member))
        set.insert(member);
}

} // namespace

ToolTableModel::ToolTableModel(ServerStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
    , m_ranking(store.host())
{
    connect(&m_ranking, &ToolRanking::arrived, this, &ToolTableModel::listAgain);
    connect(&store, &ServerStore::namesChanged, this, &ToolTableModel::reload);
    // A checkbox leaves its row in place, so that a slip can be taken back. Larger changes are listed again.
    connect(&store, &ServerStore::undone, this, &ToolTableModel::listAgain);
    connect(&store, &ServerStore::planApplied, this, &ToolTableModel::listAgain);
    connect(&store, &ServerStore::serverChanged, this, &ToolTableModel::onServerChanged);
    connect(&store.callCounts(), &CallCounts::changed, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, CallsColumn), index(rowCount() - 1, CallsColumn));
    });
    connect(&store, &ServerStore::timePassed, this, [this] {
        for (int row = 0; !m_server && row < rowCount(); ++row) {
            if (kindAt(row) == RowKind::Heading)
                emit dataChanged(index(row, NameColumn), index(row, SummaryColumn));
        }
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

void ToolTableModel::setGrouped(bool grouped)
{
    m_isGrouped = grouped;
    m_toggledGroups.clear();
    reload();
}

void ToolTableModel::reload()
{
    beginResetModel();
    m_sources.clear();
    for (const QString &name : m_server ? QStringList{*m_server} : m_store.names()) {
        if (const ServerView *view = m_store.find(name))
            prepare(m_sources.emplace_back(Source{*view}));
    }
    rank();
    m_rows = listRows();
    endResetModel();
    emit listed();
}

void ToolTableModel::onServerChanged(const QString &name)
{
    const auto source = std::ranges::find(m_sources, name, [](const Source &each) { return each.view.status.name; });
    if (source == m_sources.end())
        return;
    const ServerView &view = *m_store.find(name);
    if (source->view.status.tools != view.status.tools) {
        beginResetModel();
        source->view = view;
        prepare(*source);
        rank();
        m_rows = listRows();
        endResetModel();
        emit listed();
        return;
    }
    const bool filterChanged = std::exchange(source->view, view).status.filter != view.status.filter;
    const auto isOfSource = [number = source - m_sources.begin()](const Row &row) { return row.source == number; };
    const auto first = std::ranges::find_if(m_rows, isOfSource);
    if (first == m_rows.end() || (m_server && !filterChanged))
        return;
    const auto last = filterChanged ? std::find_if_not(first, m_rows.end(), isOfSource) - 1 : first;
    emit dataChanged(index(int(first - m_rows.begin()), 0), index(int(last - m_rows.begin()), ColumnCount - 1));
    if (filterChanged)
        emit verdictsChanged();
}

void ToolTableModel::setQuery(const ToolQuery &query)
{
    if (query == m_query)
        return;
    const ToolQuery former = std::exchange(m_query, query);
    if (isNarrowedByText(former) != isNarrowedByText(query))
        m_toggledGroups.clear();
    if (former.search != query.search)
        rank();
    listAgain();
}

/// Takes three steps, however many rows change: new rows are added at the end, all rows move to their places with the
/// departing ones last, and those are removed. The rows that stay keep their selection.
void ToolTableModel::listAgain()
{
    constexpr int absent = -1;
    std::vector<Row> wanted = listRows();
    std::vector<std::vector<int>> places; // By source and item.
    for (const Source &source : m_sources)
        places.emplace_back(source.headingItem() + 1, absent);
    const auto placeOf = [&](const Row &row) -> int & { return places[row.source][row.item]; };
    const int count = int(wanted.size());
    for (int place = 0; place < count; ++place)
        placeOf(wanted[place]) = place;

    std::vector<bool> isThere(count);
    for (const Row &row : m_rows) {
        if (placeOf(row) == absent)
            wanted.push_back(row);
        else
            isThere[placeOf(row)] = true;
    }
    if (wanted.size() > m_rows.size()) {
        beginInsertRows({}, rowCount(), int(wanted.size()) - 1);
        for (int place = 0; place < count; ++place) {
            if (!isThere[place])
                m_rows.push_back(wanted[place]);
        }
        endInsertRows();
    }
    if (count < rowCount() || wanted != m_rows) {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QModelIndexList held = persistentIndexList();
        QModelIndexList moved;
        for (const QModelIndex &cell : held)
            moved.append(index(placeOf(m_rows[cell.row()]), cell.column()));
        changePersistentIndexList(held, moved);
        m_rows = wanted;
        emit layoutChanged({}, VerticalSortHint);
    }
    if (rowCount() > count) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_rows.resize(count);
        endRemoveRows();
    }
    if (count > 0 && (m_isGrouped || !m_server)) // Groups count their results, and either kind may have collapsed.
        emit dataChanged(index(0, 0), index(count - 1, ColumnCount - 1));
    emit listed();
}

void ToolTableModel::toggleCollapsed(int row)
{
    const Source &source = m_sources[m_rows.at(row).source];
    if (kindAt(row) == RowKind::Heading)
        toggleMembership(m_collapsedServers, serverAt(row));
    else if (kindAt(row) == RowKind::Group)
        toggleMembership(m_toggledGroups,
                         {serverAt(row), source.groups.prefixes[m_rows[row].item - source.toolCount()]});
    listAgain();
}

bool ToolTableModel::isCollapsed(const Source &source, int item) const
{
    const QString &server = source.view.status.name;
    if (item == source.headingItem())
        return m_collapsedServers.contains(server);
    return item >= source.toolCount()
           && m_toggledGroups.contains({server, source.groups.prefixes[item - source.toolCount()]})
                  == isNarrowedByText(m_query);
}

void ToolTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    for (Source &source : m_sources)
        sortTools(source);
    listAgain();
}

void ToolTableModel::prepare(Source &source) const
{
    sortTools(source);
    if (!m_isGrouped)
        return;
    QStringList names;
    for (const Tool &tool : std::as_const(source).view.status.tools.tools)
        names.append(tool.isUtility() ? QString() : tool.name);
    source.groups = groupByPrefix(names);
}

void ToolTableModel::sortTools(Source &source) const
{
    const QList<Tool> &tools = std::as_const(source).view.status.tools.tools;
    const QList<Verdict> &verdicts = std::as_const(source).view.verdicts;
    source.order.resize(tools.size());
    std::iota(source.order.begin(), source.order.end(), 0);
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
        default:
            return m_store.callCounts().of(source.view.status.name, tools[one].name)
                   < m_store.callCounts().of(source.view.status.name, tools[other].name);
        }
    };
    if (m_sortColumn >= 0)
        std::ranges::stable_sort(source.order, [&](int one, int other) {
            return m_sortOrder == Qt::AscendingOrder ? precedes(one, other) : precedes(other, one);
        });
}

void ToolTableModel::rank()
{
    m_ranking.request(m_sources.empty() ? QString() : m_query.search, m_server.value_or(QString()));
}

/// The best match first, unless the table is sorted by a column.
std::vector<ToolTableModel::Row> ToolTableModel::matchingRows()
{
    const RuleSet preview({m_query.previewRule});
    std::vector<Row> shown;
    ToolRanking::Matches matches;
    for (int source = 0; source < std::ssize(m_sources); ++source) {
        const ServerView &view = m_sources[source].view;
        QStringList needed = m_query.search.split(u' ', Qt::SkipEmptyParts);
        needed.removeIf([&, toolset = toolsetName(view.status.name)](const QString &word) {
            return !m_server && toolset.compare(word, Qt::CaseInsensitive) == 0;
        });
        const SearchWords words(needed);
        for (const int index : m_sources[source].order) {
            const Tool &tool = view.status.tools.tools[index];
            const bool previewed =
                m_query.previewRule.isEmpty() || (!tool.isUtility() && preview.firstMatch(tool.name) >= 0);
            if (!previewed || !isShown(m_query.show, tool, view.verdicts[index]))
                continue;
            m_ranking.consider(matches, int(shown.size()), view.status.name, tool.name,
                               words.areAllIn({tool.name, tool.summary}));
            shown.push_back({source, index});
        }
    }
    // Bulk actions work on what is listed, so the ranking's guesses are never mixed with real matches.
    m_listsClosestMatches = !matches.empty() && std::ranges::none_of(matches, &ToolRanking::Match::holdsWords);
    if (!m_listsClosestMatches)
        std::erase_if(matches, std::not_fn(&ToolRanking::Match::holdsWords));
    ToolRanking::keepBest(matches);
    if (m_sortColumn >= 0)
        std::ranges::sort(matches, {}, &ToolRanking::Match::index);
    std::vector<Row> rows;
    rows.reserve(matches.size());
    for (const ToolRanking::Match &match : matches)
        rows.push_back(shown[match.index]);
    return rows;
}

/// Applies the query to each source, and gives the rows for that.
std::vector<ToolTableModel::Row> ToolTableModel::listRows()
{
    const bool listsEverySource = m_query == ToolQuery();
    std::vector<int> sources(listsEverySource ? m_sources.size() : 0);
    std::iota(sources.begin(), sources.end(), 0);
    for (Source &source : m_sources) {
        source.matches.clear();
        source.members.assign(source.groups.prefixes.size(), {});
    }
    for (const Row &row : matchingRows()) {
        Source &source = m_sources[row.source];
        if (!listsEverySource && source.matches.empty())
            sources.push_back(row.source);
        source.matches.push_back(row.item);
        if (m_isGrouped)
            source.members[source.groups.groupOf.at(row.item)].push_back(row.item);
    }
    std::vector<Row> rows;
    for (const int source : sources)
        appendRowsOf(source, rows);
    return rows;
}

void ToolTableModel::appendRowsOf(int number, std::vector<Row> &rows) const
{
    const Source &source = m_sources[number];
    const auto appendTools = [&](const std::vector<int> &tools) {
        for (const int tool : tools)
            rows.push_back({number, tool});
    };
    if (!m_server) {
        rows.push_back({number, source.headingItem()});
        if (isCollapsed(source, source.headingItem()))
            return;
    }
    if (!m_isGrouped)
        appendTools(source.matches);
    for (int group = 0; group < std::ssize(source.members); ++group) {
        if (source.members[group].empty())
            continue;
        rows.push_back({number, source.toolCount() + group});
        if (!isCollapsed(source, rows.back().item))
            appendTools(source.members[group]);
    }
}

ToolTableModel::RowKind ToolTableModel::kindAt(int row) const
{
    const auto [source, item] = m_rows.at(row);
    return item < m_sources[source].toolCount()     ? RowKind::Tool
           : item < m_sources[source].headingItem() ? RowKind::Group
                                                    : RowKind::Heading;
}

const Tool *ToolTableModel::toolAt(int row) const
{
    const auto [source, item] = m_rows.at(row);
    return kindAt(row) == RowKind::Tool ? &m_sources[source].view.status.tools.tools[item] : nullptr;
}

int ToolTableModel::rowOf(const QString &server, const QString &tool) const
{
    for (int row = 0; row < rowCount(); ++row) {
        const Tool *shown = toolAt(row);
        if ((shown ? shown->name == tool : tool.isEmpty()) && serverAt(row) == server)
            return row;
    }
    return -1;
}

void ToolTableModel::Source::addTo(Tally &tally, const std::vector<int> &tools) const
{
    for (const int index : tools) {
        const Tool &tool = view.status.tools.tools[index];
        ++(tool.isUtility() ? tally.utilityTools : tally.tools);
        tally.enabled += !tool.isUtility() && view.verdicts[index].exposed;
        tally.tokens += tool.tokenCount();
    }
}

void ToolTableModel::Source::addTo(BulkEdit &edit, const std::vector<int> &tools) const
{
    for (const int index : tools) {
        if (const Tool &tool = view.status.tools.tools[index]; !tool.isUtility())
            edit.operands[view.status.name].append(tool.name);
    }
}

ToolTableModel::Tally ToolTableModel::results() const
{
    Tally tally;
    for (const Source &source : m_sources)
        source.addTo(tally, source.matches);
    return tally;
}

void ToolTableModel::applyToResults(BulkAction action)
{
    BulkEdit edit{action};
    for (const Source &source : m_sources) {
        const ServerStatus &status = source.view.status;
        if (action == BulkAction::EnableOnly && status.enabled && status.state != ServerState::Invalid)
            edit.operands.insert(status.name, {});
        source.addTo(edit, source.matches);
    }
    m_store.editTools(edit);
}

void ToolTableModel::applyToRows(BulkAction action, const QList<int> &rows)
{
    BulkEdit edit{action};
    for (const int row : rows) {
        const Source &source = m_sources[m_rows.at(row).source];
        if (const int item = m_rows[row].item; kindAt(row) == RowKind::Tool)
            source.addTo(edit, {item});
        else if (kindAt(row) == RowKind::Group)
            source.addTo(edit, source.members[item - source.toolCount()]);
    }
    m_store.editTools(edit);
}

QVariant ToolTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Source &source = m_sources[m_rows[index.row()].source];
    const int item = m_rows[index.row()].item;
    const RowKind kind = kindAt(index.row());
    const auto column = Column(index.column());
    if (role == KindRole)
        return QVariant::fromValue(kind);
    if (role == CollapsedRole)
        return isCollapsed(source, item);
    if (role == Qt::AccessibleDescriptionRole && kind != RowKind::Tool)
        return isCollapsed(source, item) ? tr("Collapsed. Enter expands it.") : tr("Expanded. Enter collapses it.");
    return kind == RowKind::Tool    ? toolData(source.view, item, column, role)
           : kind == RowKind::Group ? groupData(source, item - source.toolCount(), column, role)
                                    : headingData(source.view, column, role);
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
        default:
            return {};
        }
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::AccessibleTextRole:
        return column == CheckColumn ? tr("Enable %1").arg(tool.name) : text();
    case Qt::ToolTipRole:
        return Format::plainToolTip(column == NameColumn ? (tool.name + u'\n' + tool.warning.toString()).trimmed()
                                                         : text());
    case Qt::CheckStateRole:
        return column == CheckColumn ? QVariant(exposed ? Qt::Checked : Qt::Unchecked) : QVariant();
    case GroupedRole:
        return m_isGrouped;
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

QVariant ToolTableModel::groupData(const Source &source, int group, Column column, int role)
{
    Tally tally;
    source.addTo(tally, source.members[group]);
    const QString &prefix = source.groups.prefixes[group];
    const QString title = prefix.isEmpty() ? tr("Other tools") : prefix;
    if (column == CheckColumn && role == Qt::CheckStateRole && tally.tools > 0)
        return tally.enabled == 0 ? Qt::Unchecked : tally.enabled == tally.tools ? Qt::Checked : Qt::PartiallyChecked;
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    switch (column) {
    case CheckColumn:
        return role == Qt::DisplayRole ? QString() : tr("Enable %1").arg(title);
    case NameColumn:
        return title;
    case SummaryColumn:
        return tally.tools == 0 ? Format::utilityTools(tally.utilityTools)
                                : tr("%L1 of %L2 enabled").arg(tally.enabled).arg(tally.tools);
    case TokensColumn:
        return Format::tokens(tally.tokens);
    default:
        return {};
    }
}

QVariant ToolTableModel::headingData(const ServerView &view, Column column, int role)
{
    const ServerStatus &status = view.status;
    const auto text = [&]() -> QString {
        if (column == NameColumn)
            return status.name;
        QStringList facts;
        if (status.state != ServerState::Connected)
            facts.append(Format::state(status.state));
        if (status.toolsSeen)
            facts.append(tr("last loaded %1").arg(Format::age(*status.toolsSeen)));
        if (status.tools.isKnown() && view.totals.registered == 0)
            facts.append(tr("No tools enabled"));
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
    default:
        return {};
    }
}

QString ToolTableModel::decisionAt(int row) const
{
    const Tool *tool = toolAt(row);
    if (!tool)
        return {};
    const ServerView &view = m_sources[m_rows[row].source].view;
    const ToolFilter &filter = view.status.filter;
    const auto [exposed, rule, needsReview] = view.verdicts[m_rows[row].item];
    if (tool->isUtility()) {
        return (exposed ? tr("Enabled by the “%1” switch") : tr("Disabled by the “%1” switch"))
            .arg(tool->utility == UtilityKind::Resources ? tr("Resource tools") : tr("Prompt tools"));
    }
    if (tool->withheld)
        return tr("Disabled: its definition is invalid");
    if (needsReview && !exposed)
        return tr("Disabled until you accept it");
    if (rule < 0)
        return filter.include ? tr("Disabled: not on the allowlist") : tr("Enabled: not on the blocklist");
    if (namesOneTool(filter.activeRules()[rule]))
        return filter.include ? tr("Enabled by name") : tr("Disabled by name");
    return (filter.include ? tr("Enabled by %1") : tr("Disabled by %1")).arg(filter.activeRules()[rule]);
}

bool ToolTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    using Action = FilterChange::Action;
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const bool on = value.toInt() == Qt::Checked;
    const QString server = serverAt(index.row());
    if (const Tool *tool = toolAt(index.row())) {
        const Action action = tool->utility == UtilityKind::Resources ? Action::SetResources
                              : tool->utility == UtilityKind::Prompts ? Action::SetPrompts
                              : on                                    ? Action::Expose
                                                                      : Action::Hide;
        m_store.changeFilter(server, {.action = action, .operands = {tool->name}, .on = on});
    } else if (kindAt(index.row()) == RowKind::Group) {
        applyToRows(on ? BulkAction::Enable : BulkAction::Disable, {index.row()});
    } else {
        m_store.setEnabled(server, on);
    }
    return true;
}

QVariant ToolTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{{}, tr("Tool"), tr("Description"), tr("Access"), tr("Calls"), tr("Tokens")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == TokensColumn || section == CallsColumn ? Qt::AlignRight : Qt::AlignLeft)
                   | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && section == TokensColumn)
        return tr("Estimated from what is sent to the model: the tool’s name, description and input schema");
    if (role == Qt::ToolTipRole && section == CallsColumn)
        return tr("Calls through Patchbay in the last 30 days. Calls that Hermes makes are not counted.");
    if (role == Qt::ToolTipRole && section == EffectColumn)
        return tr("What the server says that the tool does. A tool that does not say counts as writing.");
    return {};
}

Qt::ItemFlags ToolTableModel::flags(const QModelIndex &index) const
{
    const Tool *tool = index.column() == CheckColumn ? toolAt(index.row()) : nullptr;
    const bool isLocked =
        tool && (tool->withheld || tool->awaitsReviewUnder(m_sources[m_rows[index.row()].source].view.status.filter));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.data(Qt::CheckStateRole).isValid() && !isLocked);
}

} // namespace patchbay
