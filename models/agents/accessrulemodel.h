#pragma once

#include "models/agents/accessstore.h"

#include <QAbstractTableModel>

namespace patchbay {

/// The rules of one agent's access, the strictest first.
class AccessRuleModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { PermissionColumn, RuleColumn, MatchesColumn, ColumnCount };
    enum Role { PermissionRole = Qt::UserRole };

    AccessRuleModel(AccessStore &store, QString agent, QObject *parent);

    /// How many of the known tools it matches.
    qsizetype matchesOf(const QString &rule) const;
    /// As one edit.
    void drop(const QList<int> &rows);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rules.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reload();

    AccessStore &m_store;
    QString m_agent;
    QList<std::pair<Permission, QString>> m_rules;
    mutable QHash<QString, qsizetype> m_matches; ///< Counted when a row is first painted.
};

} // namespace patchbay
