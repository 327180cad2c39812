#include "models/agents/accessrulemodel.h"

#include "models/common/format.h"

namespace patchbay {

AccessRuleModel::AccessRuleModel(AccessStore &store, QString agent, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
    , m_agent(std::move(agent))
{
    connect(&store, &AccessStore::changed, this, &AccessRuleModel::reload);
    reload();
}

void AccessRuleModel::reload()
{
    beginResetModel();
    m_rules.clear();
    m_matches.clear();
    const AgentAccess *access = m_store.config().accessOf(m_agent);
    for (const Permission permission : {Permission::Block, Permission::Ask, Permission::Allow}) {
        for (const QString &rule : access ? access->rules(permission) : QStringList())
            m_rules.append({permission, rule});
    }
    endResetModel();
}

qsizetype AccessRuleModel::matchesOf(const QString &rule) const
{
    const AccessRules alone({.block = {rule}});
    qsizetype count = 0;
    for (const QString &server : m_store.servers().names()) {
        if (const ServerView *view = m_store.servers().find(server))
            count += std::ranges::count_if(view->status.tools.tools, [&](const Tool &tool) {
                return alone.permissionOf(server, tool.name) == Permission::Block;
            });
    }
    return count;
}

void AccessRuleModel::drop(const QList<int> &rows)
{
    AccessChange change;
    for (const int row : rows)
        change.drop.append(m_rules.at(row).second);
    m_store.change(m_agent, change);
}

QVariant AccessRuleModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto &[permission, rule] = m_rules[index.row()];
    if (role == PermissionRole)
        return QVariant::fromValue(permission);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    if (index.column() != MatchesColumn)
        return index.column() == RuleColumn ? rule : Format::permission(permission);
    if (!m_matches.contains(rule))
        m_matches.insert(rule, matchesOf(rule));
    return tr("%Ln tool(s)", nullptr, int(m_matches[rule]));
}

QVariant AccessRuleModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Permission"), tr("Rule"), tr("Matches")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == MatchesColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return {};
}

} // namespace patchbay
