#pragma once

#include "models/servers/servertablemodel.h"
#include "ui/widgets/tableview.h"

namespace patchbay {

class ServerActions;
class ServerDelegate;

/// The table of servers, with its keys and its row menu. Its selection is what the actions apply to.
class ServerTable : public TableView
{
    Q_OBJECT

public:
    ServerTable(ServerFilterModel &model, ServerActions &actions);

    QString currentServer() const;
    /// In the table's order.
    QStringList selectedServers() const;
    /// One line for each row instead of two.
    void setCompact(bool compact);
    /// With its headings.
    int heightOfRows(int rows) const;

signals:
    void selectedServersChanged();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    void showRowMenu(const QPoint &position);

    ServerActions &m_actions;
    ServerDelegate *m_delegate;
};

} // namespace patchbay
