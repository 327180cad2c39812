#include "models/activity/unusedtoolmodel.h"

#include "models/common/format.h"

#include <QSet>

namespace patchbay {

UnusedTools UnusedTools::find(const ServerStore &store, const ToolUsage &usage)
{
    QSet<std::pair<QString, QString>> used;
    for (const ToolUse &use : usage.uses)
        used.insert({use.server, use.tool});

    UnusedTools unused;
    for (const QString &name : store.names()) {
        const ServerView *view = store.find(name);
        Server server{.name = name, .hasCalls = std::ranges::count(usage.uses, name, &ToolUse::server) > 0};
        for (qsizetype i = 0; view && view->status.enabled && i < view->verdicts.size(); ++i) {
            const Tool &tool = view->status.tools.tools[i];
            if (view->verdicts[i].exposed && !tool.isUtility() && tool.isForModel && !used.contains({name, tool.name}))
                server.tools.append(tool);
        }
        if (!server.tools.isEmpty())
            unused.servers.append(server);
    }
    return unused;
}

int UnusedTools::count() const
{
    qsizetype sum = 0;
    for (const Server &server : servers)
        sum += server.tools.size();
    return int(sum);
}

qsizetype UnusedTools::tokens() const
{
    qsizetype sum = 0;
    for (const Server &server : servers) {
        for (const Tool &tool : server.tools)
            sum += tool.tokenCount();
    }
    return sum;
}

UnusedToolModel::UnusedToolModel(const UnusedTools &unused, bool startsChecked, QObject *parent)
    : QAbstractTableModel(parent)
{
    // A long list would push the other servers out of sight.
    constexpr int maxExpandedTools = 20;
    const bool startsExpanded = unused.servers.size() == 1 || unused.count() <= maxExpandedTools;
    for (const UnusedTools::Server &server : unused.servers)
        m_sections.append({server, QList<bool>(server.tools.size(), startsChecked && server.hasCalls), startsExpanded});
}

UnusedTools UnusedToolModel::checked() const
{
    UnusedTools chosen;
    for (const Section &section : m_sections) {
        UnusedTools::Server server{section.server.name};
        for (qsizetype i = 0; i < section.checks.size(); ++i) {
            if (section.checks[i])
                server.tools.append(section.server.tools[i]);
        }
        if (!server.tools.isEmpty())
            chosen.servers.append(server);
    }
    return chosen;
}

void UnusedToolModel::toggleExpanded(int row)
{
    const auto [place, tool] = locate(row);
    if (tool >= 0)
        return;
    Section &section = m_sections[place];
    const int last = row + int(section.checks.size());
    if (section.isExpanded) {
        beginRemoveRows({}, row + 1, last);
        section.isExpanded = false;
        endRemoveRows();
    } else {
        beginInsertRows({}, row + 1, last);
        section.isExpanded = true;
        endInsertRows();
    }
    emit dataChanged(index(row, NameColumn), index(row, NameColumn));
}

std::pair<int, int> UnusedToolModel::locate(int row) const
{
    int place = 0;
    for (; row >= m_sections[place].rowCount(); ++place)
        row -= m_sections[place].rowCount();
    return {place, row - 1};
}

int UnusedToolModel::rowCount(const QModelIndex &parent) const
{
    int rows = 0;
    for (const Section &section : m_sections)
        rows += section.rowCount();
    return parent.isValid() ? 0 : rows;
}

Qt::ItemFlags UnusedToolModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == CheckColumn);
}

QVariant UnusedToolModel::headingData(const Section &section, int column, int role)
{
    const qsizetype checked = section.checks.count(true);
    const int all = int(section.checks.size());
    if (role == ExpandedRole)
        return section.isExpanded;
    if (role == DetailRole || role == Qt::AccessibleDescriptionRole) {
        return checked == 0 && !section.server.hasCalls
                   ? tr("No calls at all. It may be new or renamed.")
                   : tr("%L1 of %Ln unused tool(s) selected", nullptr, all).arg(checked);
    }
    if (role == Qt::CheckStateRole && column == CheckColumn)
        return checked == all ? Qt::Checked : checked == 0 ? Qt::Unchecked : Qt::PartiallyChecked;
    if (role != Qt::AccessibleTextRole && (role != Qt::DisplayRole || column == CheckColumn))
        return {};
    return column == TokensColumn ? Format::tokens(UnusedTools{{section.server}}.tokens()) : section.server.name;
}

QVariant UnusedToolModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto [place, position] = locate(index.row());
    const Section &section = m_sections[place];
    if (position < 0)
        return headingData(section, index.column(), role);
    const Tool &tool = section.server.tools[position];
    if (role == DetailRole || role == Qt::AccessibleDescriptionRole)
        return tool.summary;
    if (role == Qt::CheckStateRole && index.column() == CheckColumn)
        return section.checks[position] ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::AccessibleTextRole && (role != Qt::DisplayRole || index.column() == CheckColumn))
        return {};
    return index.column() == TokensColumn ? Format::tokens(tool.tokenCount()) : tool.name;
}

bool UnusedToolModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    const auto [place, position] = locate(index.row());
    Section &section = m_sections[place];
    const bool isChecked = value.toInt() == Qt::Checked;
    if (position < 0)
        section.checks.fill(isChecked);
    else
        section.checks[position] = isChecked;
    const int heading = index.row() - position - 1;
    emit dataChanged(this->index(heading, CheckColumn), this->index(heading + section.rowCount() - 1, NameColumn));
    return true;
}

QVariant UnusedToolModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{{}, tr("Server and tool"), tr("Tokens")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return int((section == TokensColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return {};
}

} // namespace patchbay
