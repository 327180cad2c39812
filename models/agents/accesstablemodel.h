#pragma once

#include "models/agents/accessstore.h"
#include "models/tools/toolranking.h"

#include <QAbstractTableModel>
#include <QSet>

namespace patchbay {

/// One agent's access: a row for each server, and under an expanded one a row for each tool that the config exposes.
/// It is flat, since a tree view is slow with thousands of rows.
class AccessTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { CheckColumn, NameColumn, ChoiceColumn, ColumnCount };
    enum Role {
        HeadingRole = Qt::UserRole, ///< Whether the row is a server's.
        ExpandedRole,
        TokensRole, ///< What a server's tools cost, as text.
        SummaryRole,
        EffectRole,
        PermissionRole, ///< Can be set. Absent where there is no choice.
    };

    AccessTableModel(AccessStore &store, QObject *parent);

    void showAgent(const QString &agent);
    /// Lists the tools that it finds, of every server that the agent has.
    void setSearch(const QString &search);
    bool isRanking() const { return m_ranking.isPending(); }
    void toggleExpanded(int row);
    /// For the servers' totals.
    void setOfferedTools(const QList<OfferedTool> &tools);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    /// Even if no row has changed.
    void refreshed();

private:
    struct Row
    {
        QString server;
        QString tool{}; ///< Empty for the server's own row.
        ToolEffect effect = ToolEffect::Writes;
        QString summary{};

        bool isServer() const { return tool.isEmpty(); }
        bool operator==(const Row &) const = default;
    };
    struct Totals
    {
        qsizetype tools = 0;
        qsizetype utilityTools = 0;
        qsizetype tokens = 0;
    };

    void refresh();
    QList<Row> wantedRows() const;
    bool isExpanded(const QString &server) const;
    QVariant serverData(const QString &server, Column column, int role) const;
    QVariant toolData(const Row &row, Column column, int role) const;

    AccessStore &m_store;
    QString m_agent;
    std::optional<AgentScope> m_scope;
    QString m_search;
    ToolRanking m_ranking;
    QSet<QString> m_expanded;
    QHash<QString, Totals> m_totals;
    QList<Row> m_rows;
};

} // namespace patchbay
