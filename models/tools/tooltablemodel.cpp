#include "models/tools/tooltablemodel.h"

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

/// One word of a search. Qt folds each character by a table, which takes most of a frame at 33,000 tools, so a word in
/// ASCII is compared without that.
class SearchWord
{
public:
    explicit SearchWord(const QString &word)
        : m_word(word.toLower())
        , m_isAscii(std::ranges::all_of(word, [](QChar letter) { return letter.unicode() < 128; }))
    {}

    bool isIn(QStringView text) const
    {
        const auto isSame = [](QChar given, QChar wanted) {
            return (given >= u'A' && given <= u'Z' ? given.unicode() | 0x20 : given.unicode()) == wanted.unicode();
        };
        return m_isAscii ? std::search(text.begin(), text.end(), m_word.begin(), m_word.end(), isSame) != text.end()
                         : text.contains(m_word, Qt::CaseInsensitive);
    }

private:
    QString m_word;
    bool m_isAscii;
};

} // namespace

ToolTableModel::ToolTableModel(ServerStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
{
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
        listRows();
        endResetModel();
        return;
    }
    const bool verdictsChanged = std::exchange(group->view, view).status.filter != view.status.filter;
    const auto rows = std::ranges::equal_range(m_rows, int(group - m_groups.begin()), {}, &Row::group);
    if (rows.empty() || (m_server && !verdictsChanged))
        return;
    const int first = int(rows.begin() - m_rows.begin());
    emit dataChanged(index(first, 0), index(verdictsChanged ? first + int(rows.size()) - 1 : first, ColumnCount - 1));
}

void ToolTableModel::setQuery(const ToolQuery &query)
{
    if (query == m_query)
        return;
    beginResetModel();
    m_query = query;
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
            return tools[one].characters < tools[other].characters;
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

void ToolTableModel::listRows()
{
    const QStringList words = m_query.search.split(u' ', Qt::SkipEmptyParts);
    const RuleSet preview({m_query.previewRule});
    m_rows.clear();
    m_matchCount = 0;
    for (int groupIndex = 0; groupIndex < std::ssize(m_groups); ++groupIndex) {
        const auto &[view, order] = std::as_const(m_groups[groupIndex]);
        std::vector<SearchWord> needed;
        for (const QString &word : words) {
            if (m_server || toolsetName(view.status.name).compare(word, Qt::CaseInsensitive) != 0)
                needed.emplace_back(word);
        }
        std::vector<Row> matches;
        for (const int toolIndex : order) {
            const Tool &tool = view.status.tools.tools[toolIndex];
            const auto hasWord = [&](const SearchWord &word) {
                return word.isIn(tool.name) || word.isIn(tool.summary);
            };
            const bool previewed =
                m_query.previewRule.isEmpty() || (!tool.isUtility() && preview.firstMatch(tool.name) >= 0);
            if (previewed && isShown(m_query.show, tool, view.verdicts[toolIndex])
                && std::ranges::all_of(needed, hasWord))
                matches.push_back({groupIndex, toolIndex});
        }
        m_matchCount += std::ssize(matches);
        if (!m_server && (!matches.empty() || m_query == ToolQuery()))
            m_rows.push_back({groupIndex, heading});
        if (!m_collapsed.contains(view.status.name))
            m_rows.insert(m_rows.end(), matches.begin(), matches.end());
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
            return Format::number(estimatedTokens(tool.characters));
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
        return tr("An estimate: the characters of the definition, divided by 4");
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
