#pragma once

#include "models/agents/accessstore.h"
#include "models/common/fetchingmodel.h"
#include "models/tools/toolranking.h"

namespace patchbay {

/// The tools of one agent, under the names that it sees. In search mode the search tools come first, and the others
/// follow under a heading.
class OfferedToolModel : public FetchingModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, SummaryColumn, TokensColumn, ColumnCount };
    enum Role { HeadingRole = Qt::UserRole, AsksRole };

    OfferedToolModel(ServerStore &store, QObject *parent);

    void showAgent(const AgentId &agent);
    void setSearch(const QString &search);
    bool isRanking() const { return m_ranking.isPending(); }

    /// Whatever the search. Nothing until they have been read, or if that has failed.
    const std::optional<AgentTools> &tools() const { return m_tools; }
    const Message &problem() const { return m_problem; }
    /// Null on the heading.
    const OfferedTool *toolAt(int row) const { return m_rows.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void fetch() override;
    void setTools(std::optional<AgentTools> tools, const Message &problem = {});
    void listRows();
    void listAgain();
    AgentTools toolsOfHermes() const;

    ServerStore &m_store;
    AgentId m_agent;
    QString m_search;
    ToolRanking m_ranking;
    QHash<QString, quint64> m_revisions; ///< Of each server's tools, so that other news of a server asks for nothing.
    std::optional<AgentTools> m_tools;
    Message m_problem;
    QList<const OfferedTool *> m_rows;
};

/// What these cost as a list.
qsizetype tokensOf(const QList<OfferedTool> &tools);

} // namespace patchbay
