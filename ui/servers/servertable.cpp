#include "ui/servers/servertable.h"

#include "ui/servers/serveractions.h"
#include "ui/servers/serverdelegate.h"

#include <QHeaderView>
#include <QMenu>

namespace patchbay {

ServerTable::ServerTable(ServerFilterModel &model, ServerActions &actions)
    : TableView("serverTable", tr("Servers"), &model, ServerDelegate::rowHeight(false))
    , m_actions(actions)
    , m_delegate(new ServerDelegate(*this))
{
    planColumns(ServerDelegate::columnPlans());
    enableSorting();
    setContextMenuPolicy(Qt::CustomContextMenu);
    addAction(actions.remove);
    addAction(tr("Show the menu"), Qt::SHIFT | Qt::Key_F10, this, [this] {
        showRowMenu(visualRect(currentIndex().siblingAtColumn(ServerTableModel::ServerColumn)).bottomLeft());
    })->setShortcutContext(Qt::WidgetShortcut);

    connect(m_delegate, &ServerDelegate::remedyClicked, &actions, &ServerActions::applyRemedy);
    connect(m_delegate, &ServerDelegate::menuClicked, this, &ServerTable::showRowMenu);
    connect(this, &QWidget::customContextMenuRequested, this, &ServerTable::showRowMenu);
    connect(this, &TableView::toggleRequested, &actions, &ServerActions::toggleSelected);
    connect(this, &ServerTable::selectedServersChanged, &actions,
            [this] { m_actions.setSelection(currentServer(), selectedServers()); });
}

QString ServerTable::currentServer() const
{
    return currentIndex().data(ServerTableModel::NameRole).toString();
}

QStringList ServerTable::selectedServers() const
{
    QStringList names;
    for (const int row : selectedRows())
        names.append(model()->index(row, 0).data(ServerTableModel::NameRole).toString());
    return names;
}

void ServerTable::setCompact(bool compact)
{
    m_delegate->setCompact(compact);
    verticalHeader()->setDefaultSectionSize(ServerDelegate::rowHeight(compact));
}

int ServerTable::heightOfRows(int rows) const
{
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize();
}

void ServerTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    TableView::selectionChanged(selected, deselected);
    emit selectedServersChanged();
}

void ServerTable::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    TableView::currentChanged(current, previous);
    emit selectedServersChanged();
}

void ServerTable::showRowMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setObjectName("serverMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_actions.fillRowMenu(*menu);
    menu->addSeparator();
    menu->addAction(tr("Select all"), QKeySequence::SelectAll, this, &QTableView::selectAll);
    using enum ServerTableModel::Column;
    addSortMenu(*menu, tr("Order in the file"), {ServerColumn, StatusColumn}, {ToolsColumn, LatencyColumn, CostColumn});
    menu->popup(viewport()->mapToGlobal(position));
}

} // namespace patchbay
