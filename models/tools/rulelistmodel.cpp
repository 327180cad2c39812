#include "models/tools/rulelistmodel.h"

#include "models/common/format.h"

namespace patchbay {

RuleListModel::RuleListModel(ServerStore &store, QObject *parent)
    : QAbstractListModel(parent)
    , m_store(store)
{
    connect(&store, &ServerStore::serverChanged, this, &RuleListModel::reload);
}

void RuleListModel::showServer(const QString &name)
{
    m_server = name;
    reload();
}

QString RuleListModel::modeName(bool isAllowlist)
{
    return isAllowlist ? tr("Allowlist") : tr("Blocklist");
}

void RuleListModel::reload()
{
    const ServerView *view = m_store.find(m_server);
    const ServerStatus status = view ? view->status : ServerStatus();
    if (status.filter == m_filter && status.tools == m_tools)
        return;
    beginResetModel();
    m_filter = status.filter;
    m_tools = status.tools;
    m_rules.clear();
    const QStringList &active = std::as_const(m_filter).activeRules();
    const QList<qsizetype> counts = RuleSet(active).countMatches(view ? view->known.names : QStringList());
    for (qsizetype i = 0; i < active.size(); ++i)
        m_rules.append({active[i], false, m_tools.isKnown() ? std::optional(counts[i]) : std::nullopt});
    std::ranges::stable_partition(m_rules,
                                  [](const Rule &rule) { return rule.isUnused() || !namesOneTool(rule.text); });
    for (const QString &text : m_filter.include ? m_filter.exclude : QStringList())
        m_rules.append({text, true});
    endResetModel();
}

QString RuleListModel::remark(const Rule &rule)
{
    if (rule.idle)
        return tr("ignored");
    return rule.isUnused() ? tr("unused") : rule.matches ? Format::number(*rule.matches) : QString();
}

QString RuleListModel::explanation(const Rule &rule)
{
    if (rule.idle)
        return tr("This blocklist rule is ignored while the server has an allowlist.");
    if (rule.isUnused())
        return tr(
            "No tool matches this rule. A rule is a full tool name, or a pattern with * ? or [ ], and is case-sensitive.");
    return rule.matches ? tr("Matches %Ln tool(s).", nullptr, int(*rule.matches))
                        : tr("The server’s tools have not been loaded yet.");
}

void RuleListModel::drop(const QList<int> &rows)
{
    using Action = FilterChange::Action;
    QMap<Action, QStringList> edits;
    for (const int row : rows)
        edits[m_filter.include && !m_rules[row].idle ? Action::DropInclude : Action::DropExclude].append(
            m_rules[row].text);
    if (edits.isEmpty())
        return;
    QList<FilterChange> changes;
    for (const auto &[action, texts] : std::as_const(edits).asKeyValueRange())
        changes.append({action, texts});
    m_store.changeFilterAtOnce(m_server, changes);
}

QVariant RuleListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Rule &rule = m_rules[index.row()];
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return remark(rule).isEmpty() ? rule.text : tr("%1  ·  %2").arg(rule.text, remark(rule));
    return role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole ? explanation(rule) : QVariant();
}

} // namespace patchbay
