#pragma once

#include "core/api/host.h"

#include <QAbstractTableModel>

namespace patchbay {

/// One row for each connected agent, in the order they came.
class AgentTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, TransportColumn, SinceColumn, ToolsColumn, ColumnCount };
    enum Role { TooManyRole = Qt::UserRole };

    /// Several agents and models take no more than this.
    static constexpr qsizetype advisedTools = 128;

    AgentTableModel(const Host &host, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_agents.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void merge(const QList<AgentInfo> &agents);

    QList<AgentInfo> m_agents;
};

} // namespace patchbay
