#include "ui/tools/toolbrowser.h"

#include "ui/tools/tooldelegate.h"
#include "ui/tools/toolinspector.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>

#include <numeric>

namespace patchbay {
namespace {

QString objectNameIn(ToolBrowser::Scope scope, const QString &part)
{
    return (scope == ToolBrowser::Scope::AllServers ? "allTools" : "tools") + part;
}

} // namespace

ToolBrowser::ToolBrowser(ServerStore &store, Scope scope)
    : m_model(new ToolTableModel(store, this))
    , m_search(searchField(objectNameIn(scope, "Search"), tr("Search tools")))
    , m_show(new QComboBox)
    , m_bulk(pushButton(objectNameIn(scope, "Bulk"), tr("Change many")))
    , m_table(new TableView(objectNameIn(scope, "Table"), tr("Tools"), m_model, ToolDelegate::rowHeight()))
    , m_inspector(new ToolInspector(store.host()))
    , m_actions(new ToolActionBar(store))
    , m_emptyState(new EmptyState(objectNameIn(scope, "Empty"),
                                  sideBySide(m_table, widgetWith(column({Wide{m_inspector}, m_actions}, 0)), 30)))
{
    m_show->setObjectName(objectNameIn(scope, "Show"));
    m_show->setAccessibleName(tr("Which tools to list"));
    m_show->addItems({tr("Show all"), tr("Exposed"), tr("Hidden"), tr("Read-only"), tr("Destructive"), tr("Flagged"),
                      tr("New or changed")});
    setLayout(column({m_emptyState}, 0));
    setUpTable(scope);
    setUpBulkMenu();
    connect(m_inspector, &ToolInspector::shown, m_actions, &ToolActionBar::offerFor);
    connect(m_search, &QLineEdit::textChanged, this, &ToolBrowser::applyQuery);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_table->setFocus(Qt::TabFocusReason); });
    connect(m_show, &QComboBox::currentIndexChanged, this, &ToolBrowser::applyQuery);
    if (scope == Scope::AllServers)
        m_model->showAllServers();
}

void ToolBrowser::setUpTable(Scope scope)
{
    const auto *delegate = new ToolDelegate(*m_table);
    m_table->planColumns(ToolDelegate::columnPlans(scope == Scope::AllServers));
    m_table->enableSorting();
    // Queued: collapsing resets the model, which must not happen inside the view's own mouse handling.
    connect(delegate, &ToolDelegate::headingClicked, this, &ToolBrowser::toggleCollapsed, Qt::QueuedConnection);
    connect(m_table, &TableView::toggleRequested, this, &ToolBrowser::toggleSelection);
    connect(m_table, &TableView::activated, this, [this](const QModelIndex &index) {
        if (QApplication::mouseButtons() != Qt::NoButton)
            return;
        if (m_model->toolAt(index.row()))
            m_inspector->setFocus(Qt::TabFocusReason);
        else
            toggleCollapsed(index.row());
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ToolBrowser::inspectCurrent);
    connect(m_model, &ToolTableModel::modelAboutToBeReset, this, &ToolBrowser::rememberSelection);
    connect(m_model, &ToolTableModel::modelReset, this, &ToolBrowser::restoreSelection);
}

void ToolBrowser::setUpBulkMenu()
{
    auto *menu = new QMenu(this);
    const auto add = [&](const QString &name, const QString &text, bool listed, bool exposed) {
        QAction *action = menu->addAction(text, this, [this, listed, exposed] {
            QList<int> all(listed ? m_model->rowCount() : 0);
            std::iota(all.begin(), all.end(), 0);
            m_model->setExposed(listed ? all : m_table->selectedRows(), exposed);
        });
        action->setObjectName(name);
    };
    add("exposeListed", tr("Expose all listed"), true, true);
    add("hideListed", tr("Hide all listed"), true, false);
    menu->addSeparator();
    add("exposeSelected", tr("Expose selected"), false, true);
    add("hideSelected", tr("Hide selected"), false, false);
    menu->addSeparator();
    QMenu *sorting = menu->addMenu(tr("Sort by"));
    sorting->addAction(tr("The server’s order"), this, [this] { m_table->sortByColumn(-1, Qt::AscendingOrder); });
    for (const int column : {ToolTableModel::NameColumn, ToolTableModel::EffectColumn, ToolTableModel::TokensColumn,
                             ToolTableModel::CallsColumn}) {
        const Qt::SortOrder order = column >= ToolTableModel::TokensColumn ? Qt::DescendingOrder : Qt::AscendingOrder;
        sorting->addAction(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), this,
                           [this, column, order] { m_table->sortByColumn(column, order); });
    }
    m_bulk->setMenu(menu);
    m_bulk->setAccessibleName(tr("Tick or untick many tools"));
    m_table->addActions(menu->actions());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ToolBrowser::setPreviewRule(const QString &rule)
{
    m_previewRule = rule;
    applyQuery();
}

void ToolBrowser::showFirstToReview()
{
    m_search->clear();
    m_show->setCurrentIndex(int(ToolQuery::Show::ToReview));
    m_table->setCurrentIndex(m_model->index(0, ToolTableModel::NameColumn));
}

void ToolBrowser::clearQuery()
{
    m_search->clear();
    m_show->setCurrentIndex(0);
}

void ToolBrowser::applyQuery()
{
    // A rule applies to every tool, so its preview must not be narrowed by a search.
    m_model->setQuery(m_previewRule.isEmpty() ? ToolQuery{m_search->text(), ToolQuery::Show(m_show->currentIndex())}
                                              : ToolQuery{.previewRule = m_previewRule});
}

void ToolBrowser::setPlaceholder(const std::optional<EmptyState::Content> &content)
{
    m_placeholder = content;
    updateEmptyState();
}

void ToolBrowser::toggleSelection()
{
    const QModelIndex box = m_table->currentIndex().siblingAtColumn(ToolTableModel::CheckColumn);
    if (!box.isValid())
        return;
    const bool on = box.data(Qt::CheckStateRole).toInt() != Qt::Checked;
    if (const QList<int> rows = m_table->selectedRows(); rows.size() > 1)
        m_model->setExposed(rows, on);
    else
        m_model->setData(box, on ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
}

void ToolBrowser::toggleCollapsed(int row)
{
    if (const QModelIndex index = m_model->index(row, 0); index.isValid())
        m_model->setCollapsed(idAt(row).server, !index.data(ToolTableModel::CollapsedRole).toBool());
}

ToolBrowser::ToolId ToolBrowser::idAt(int row) const
{
    if (row < 0 || row >= m_model->rowCount())
        return {};
    const Tool *tool = m_model->toolAt(row);
    return {m_model->serverAt(row), tool ? tool->name : QString()};
}

void ToolBrowser::rememberSelection()
{
    for (const int row : m_table->selectedRows()) {
        const auto [server, tool] = idAt(row);
        m_selected[server].insert(tool);
    }
}

void ToolBrowser::restoreSelection()
{
    m_table->clearSpans();
    for (const int row : m_model->headingRows())
        m_table->setSpan(row, ToolTableModel::NameColumn, 1, ToolTableModel::ColumnCount - ToolTableModel::NameColumn);

    const QHash<QString, QSet<QString>> wanted = std::exchange(m_selected, {});
    const auto wasSelected = [&](int row) {
        const auto tools = wanted.constFind(m_model->serverAt(row));
        const Tool *tool = m_model->toolAt(row);
        return tools != wanted.cend() && (tool ? tools->contains(tool->name) : tools->contains(QString()));
    };
    QItemSelection selection;
    for (int row = 0, runStart = 0; !wanted.isEmpty() && row <= m_model->rowCount(); ++row) {
        if (row < m_model->rowCount() && wasSelected(row))
            continue;
        if (runStart < row)
            selection.select(m_model->index(runStart, 0), m_model->index(row - 1, ToolTableModel::ColumnCount - 1));
        runStart = row + 1;
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::Select);
    if (const int row = m_current ? m_model->rowOf(m_current->server, m_current->tool) : -1; row >= 0)
        m_table->selectionModel()->setCurrentIndex(m_model->index(row, ToolTableModel::NameColumn),
                                                   QItemSelectionModel::NoUpdate);
    else
        inspectCurrent();
    updateEmptyState();
}

void ToolBrowser::inspectCurrent()
{
    const int row = m_table->currentIndex().row();
    const Tool *tool = row >= 0 ? m_model->toolAt(row) : nullptr;
    m_current = row >= 0 ? std::optional(idAt(row)) : std::nullopt;
    m_inspector->showTool(idAt(row).server, tool ? std::optional(*tool) : std::nullopt);
}

void ToolBrowser::updateEmptyState()
{
    std::optional<EmptyState::Content> content = m_placeholder;
    if (!content && m_model->rowCount() == 0 && !m_previewRule.isEmpty())
        content = {"search", tr("This rule matches nothing"),
                   tr("A rule is a whole name, or a pattern such as *delete*. Case matters.")};
    else if (!content && m_model->rowCount() == 0 && !m_model->isRanking())
        content = {"search", tr("No tool matches"), tr("The search looks at names, descriptions and parameters."),
                   tr("Clear filter"), [this] { clearQuery(); }};
    m_emptyState->setContent(content);
}

} // namespace patchbay
