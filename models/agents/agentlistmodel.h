#pragma once

#include "models/agents/accessstore.h"

#include <QAbstractTableModel>

namespace patchbay {

/// Hermes, each agent that has an access, and one row for all the others.
class AgentListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { AvatarColumn, NameColumn, StatusColumn, ColumnCount };
    enum Role { SummaryRole = Qt::UserRole, RunningRole };

    AgentListModel(AccessStore &store, QObject *parent);

    static QString titleOf(const AgentId &agent);
    const AgentId &agentAt(int row) const { return m_agents.at(row); }
    /// -1 if it has none.
    int rowOf(const AgentId &agent) const { return int(m_agents.indexOf(agent)); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_agents.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void merge();
    void invalidate();
    QString summaryOf(const AgentId &agent) const;
    QString statusOf(const AgentId &agent) const;
    qsizetype toolCountOf(const QString &agent) const;

    AccessStore &m_store;
    QList<AgentId> m_agents;
    mutable QHash<QString, qsizetype> m_toolCounts; ///< Counted when a row is first painted.
};

} // namespace patchbay
