#include "ui/tools/toolbrowser.h"

#include "ui/tools/bulkreport.h"
#include "ui/tools/resultsbar.h"
#include "ui/tools/tooldelegate.h"
#include "ui/tools/toolinspector.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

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
    , m_showChoice(new SegmentedControl(objectNameIn(scope, "Show"), tr("Filter tools"),
                                        {tr("All"), tr("Enabled"), tr("Read-only")}))
    , m_viewButton(pushButton(objectNameIn(scope, "View"), tr("View")))
    , m_otherShows(new QActionGroup(this))
    , m_results(new ResultsBar(objectNameIn(scope, {}), *m_model))
    , m_bulkResult(new BulkResultBar(store))
    , m_table(new TableView(objectNameIn(scope, "Table"), tr("Tools"), m_model, ToolDelegate::rowHeight()))
    , m_inspector(new ToolInspector(store))
    , m_actions(new ToolActionBar(store))
    , m_details(widgetWith(column({divider(), Wide{m_inspector}, m_actions}, 0)))
    , m_emptyState(new EmptyState(objectNameIn(scope, "Empty"),
                                  sideBySide(widgetWith(column({m_results, Wide{m_table}}, 0)), m_details, 29)))
{
    setLayout(column({m_bulkResult, Wide{m_emptyState}}, 0));
    m_inspector->setMinimumHeight(metrics::controlHeight());
    setUpTable(scope);
    setUpViewMenu();
    setUpRowMenu();
    connect(m_inspector, &ToolInspector::shown, m_actions, &ToolActionBar::offerFor);
    connect(m_search, &QLineEdit::textChanged, this, &ToolBrowser::applyQuery);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_table->setFocus(Qt::TabFocusReason); });
    connect(m_showChoice, &SegmentedControl::chosen, this, [this](int index) { setShow(ToolQuery::Show(index)); });
    setShow(ToolQuery::Show::All);
    if (scope == Scope::AllServers)
        m_model->showAllServers();
}

QWidget *ToolBrowser::showChoice() const
{
    return m_showChoice;
}

void ToolBrowser::setUpTable(Scope scope)
{
    const auto *delegate = new ToolDelegate(*m_table);
    m_table->planColumns(ToolDelegate::columnPlans(scope == Scope::AllServers));
    m_table->enableSorting();
    connect(delegate, &ToolDelegate::headingClicked, m_model, &ToolTableModel::toggleCollapsed);
    connect(m_table, &TableView::toggleRequested, this, &ToolBrowser::toggleSelection);
    connect(m_table, &TableView::activated, this, [this](const QModelIndex &index) {
        if (QApplication::mouseButtons() != Qt::NoButton)
            return;
        if (m_model->toolAt(index.row()))
            m_inspector->setFocus(Qt::TabFocusReason);
        else
            m_model->toggleCollapsed(index.row());
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ToolBrowser::inspectCurrent);
    connect(m_model, &ToolTableModel::modelAboutToBeReset, this, &ToolBrowser::rememberSelection);
    connect(m_model, &ToolTableModel::modelReset, this, &ToolBrowser::restoreSelection);
    connect(m_model, &ToolTableModel::listed, this, &ToolBrowser::onListed);
    connect(m_model, &ToolTableModel::verdictsChanged, this, &ToolBrowser::inspectCurrent);
}

void ToolBrowser::setUpViewMenu()
{
    using enum ToolQuery::Show;
    auto *menu = new QMenu(this);
    m_otherShows->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const auto &[show, title] : {std::pair(Disabled, tr("Disabled")),
                                      {Destructive, tr("Destructive")},
                                      {Flagged, tr("With warnings")},
                                      {ToReview, tr("New or changed")}}) {
        QAction *action = m_otherShows->addAction(title);
        action->setCheckable(true);
        action->setData(int(show));
        connect(action, &QAction::triggered, this, [this, show = show](bool on) { setShow(on ? show : All); });
    }
    menu->addActions(m_otherShows->actions());
    menu->addSeparator();
    menu->addAction(tr("Group by prefix"), m_model, &ToolTableModel::setGrouped)->setCheckable(true);
    m_table->addSortMenu(*menu, tr("Original order"), {ToolTableModel::NameColumn, ToolTableModel::EffectColumn},
                         {ToolTableModel::TokensColumn, ToolTableModel::CallsColumn});
    m_viewButton->setMenu(menu);
}

void ToolBrowser::setUpRowMenu()
{
    for (const auto &[kind, title] :
         {std::pair(BulkAction::Enable, tr("Enable selected")), {BulkAction::Disable, tr("Disable selected")}})
        m_table->addAction(title, this, [this, kind = kind] { m_model->applyToRows(kind, m_table->selectedRows()); });
    m_table->addAction(QString())->setSeparator(true);
    m_table->addActions(m_results->bulkActions());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ToolBrowser::showServer(const QString &name)
{
    m_bulkResult->hide();
    clearQuery();
    m_model->showServer(name);
}

void ToolBrowser::setInspectorVisible(bool visible)
{
    m_details->setVisible(visible);
    m_bulkResult->hide(); // Beside the rule editor it would take the table's room.
}

void ToolBrowser::setPreviewRule(const QString &rule)
{
    m_previewRule = rule;
    applyQuery();
}

void ToolBrowser::showFirstToReview()
{
    m_search->clear();
    setShow(ToolQuery::Show::ToReview);
    int row = 0;
    for (; row < m_model->rowCount() && !m_model->toolAt(row); ++row) {
        if (m_model->index(row, 0).data(ToolTableModel::CollapsedRole).toBool())
            m_model->toggleCollapsed(row);
    }
    m_table->setCurrentIndex(m_model->index(row, ToolTableModel::NameColumn));
}

void ToolBrowser::clearQuery()
{
    m_search->clear();
    setShow(ToolQuery::Show::All);
}

/// The button is named after a view that has no segment, so that the list is never narrowed without saying so.
void ToolBrowser::setShow(ToolQuery::Show show)
{
    m_show = show;
    for (QAction *action : m_otherShows->actions())
        action->setChecked(action->data().toInt() == int(show));
    const QAction *other = m_otherShows->checkedAction();
    m_showChoice->setCurrent(other ? -1 : int(show));
    m_viewButton->setText(other ? other->text() : tr("View"));
    applyQuery();
}

void ToolBrowser::applyQuery()
{
    // A rule applies to every tool, so its preview must not be narrowed by a search.
    m_model->setQuery(m_previewRule.isEmpty() ? ToolQuery{m_search->text(), m_show}
                                              : ToolQuery{.previewRule = m_previewRule});
    m_table->scrollToTop();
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
        m_model->applyToRows(on ? BulkAction::Enable : BulkAction::Disable, rows);
    else
        m_model->setData(box, on ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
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
        if (const Tool *tool = m_model->toolAt(row))
            m_selected[m_model->serverAt(row)].insert(tool->name);
    }
}

void ToolBrowser::restoreSelection()
{
    const QHash<QString, QSet<QString>> wanted = std::exchange(m_selected, {});
    const auto wasSelected = [&](int row) {
        const auto tools = wanted.constFind(m_model->serverAt(row));
        const Tool *tool = m_model->toolAt(row);
        return tool && tools != wanted.cend() && tools->contains(tool->name);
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
}

void ToolBrowser::onListed()
{
    m_table->clearSpans();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const ToolTableModel::RowKind kind = m_model->kindAt(row);
        const int end =
            kind == ToolTableModel::RowKind::Group ? ToolTableModel::TokensColumn : ToolTableModel::ColumnCount;
        if (kind != ToolTableModel::RowKind::Tool)
            m_table->setSpan(row, ToolTableModel::NameColumn, 1, end - ToolTableModel::NameColumn);
    }
    inspectCurrent();
    updateEmptyState();
}

void ToolBrowser::inspectCurrent()
{
    const int row = m_table->currentIndex().row();
    const Tool *tool = row >= 0 ? m_model->toolAt(row) : nullptr;
    m_current = row >= 0 ? std::optional(idAt(row)) : std::nullopt;
    m_inspector->showTool(idAt(row).server, tool ? std::optional(*tool) : std::nullopt,
                          tool ? m_model->decisionAt(row) : QString());
}

void ToolBrowser::updateEmptyState()
{
    std::optional<EmptyState::Content> content = m_placeholder;
    if (!content && m_model->rowCount() == 0 && !m_previewRule.isEmpty())
        content = {"search", tr("This rule matches no tools"),
                   tr("A rule is a full tool name, or a pattern such as *delete*. Rules are case-sensitive.")};
    else if (!content && m_model->rowCount() == 0 && !m_model->isRanking())
        content = {"search", tr("No matching tools"), tr("Search covers names, descriptions and parameters."),
                   tr("Show all tools"), [this] { clearQuery(); }};
    m_emptyState->setContent(content);
}

} // namespace patchbay
