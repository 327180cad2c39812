#pragma once

#include "models/agents/accessstore.h"
#include "models/agents/connectionstore.h"

#include <QAbstractTableModel>

namespace patchbay {

/// Hermes if it is installed, each agent that has an access or was found, and one row for all the others.
class AgentListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { AvatarColumn, NameColumn, StatusColumn, ColumnCount };
    enum Role { SummaryRole = Qt::UserRole, StandingRole };
    /// How its status is to be coloured.
    enum class Standing { Idle, Working, Waiting, Broken, Connectable };

    AgentListModel(AccessStore &store, ConnectionStore &connections, QObject *parent);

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
    std::pair<QString, Standing> statusOf(const AgentId &agent) const;
    qsizetype toolCountOf(const QString &agent) const;

    AccessStore &m_store;
    ConnectionStore &m_connections;
    QList<AgentId> m_agents;
    mutable QHash<QString, qsizetype> m_toolCounts; ///< Counted when a row is first painted.
};

} // namespace patchbay
