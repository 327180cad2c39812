#include "ui/servers/serverspage.h"

#include "models/common/format.h"
#include "ui/servers/detailpane.h"
#include "ui/servers/serveractions.h"
#include "ui/servers/serverdelegate.h"
#include "ui/signin/signinactions.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>

namespace patchbay {
namespace {
constexpr auto splitterKey = "servers/splitter";
}

ServersPage::ServersPage(ServerStore &store, ServerActions &actions, QWidget *welcome)
    : m_store(store)
    , m_actions(actions)
    , m_model(new ServerTableModel(store, this))
    , m_filter(new ServerFilterModel(*m_model, this))
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_search(searchField("serverSearch", tr("Search (Ctrl+F)")))
    , m_signInToAll(actionButton(actions.signIns->signInToAll))
    , m_table(new TableView("serverTable", tr("Servers"), m_filter, ServerDelegate::rowHeight()))
    , m_emptyState(new EmptyState("serversEmpty", m_table))
    , m_detail(new DetailPane(store, actions))
    , m_splitter(new QSplitter(Qt::Vertical))
    , m_welcome(welcome)
{
    m_countLine->setObjectName("serverCounts");
    QPushButton *add = actionButton(actions.add);
    QPushButton *import = actionButton(actions.importServers, tr("Import"));
    m_headerControls = {m_search, import, add};
    FlatStyle::makePrimary(add);
    m_emptyState->setMinimumHeight(2 * ServerDelegate::rowHeight() + metrics::controlHeight());
    m_splitter->addWidget(m_emptyState);
    m_splitter->addWidget(m_detail);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({4000, 6000});
    m_splitter->restoreState(QSettings().value(splitterKey).toByteArray());
    setLayout(column(
        {pageHeader(tr("Servers"), m_countLine, {m_search, m_signInToAll, actionButton(actions.reload), import, add}),
         Wide{m_splitter}, Wide{m_welcome}},
        0));
    addActions({actions.probe, actions.edit, actions.signIns->signIn});
    setAcceptDrops(true);
    connectTable();
    connect(actions.signIns, &SignInActions::attentionWanted, this, [this](const QString &server) {
        if (m_table->currentIndex().data(ServerTableModel::NameRole) != server)
            select(server);
        m_detail->showSignIn();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_filter->setFilterFixedString(text.trimmed());
        followCurrentRow();
    });
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(&store, &ServerStore::serverChanged, this, &ServersPage::updateSummary);
    connect(&store, &ServerStore::serverChanged, this, &ServersPage::followCurrentRow);
    connect(&store.host(), &Host::linkChanged, this, &ServersPage::updateEmptyState);
    connect(&store.host(), &Host::configChanged, this, &ServersPage::updateSummary);
    connect(&store.host(), &Host::configChanged, this, &ServersPage::followCurrentRow);
    updateSummary();
    followCurrentRow();
}

ServersPage::~ServersPage()
{
    QSettings().setValue(splitterKey, m_splitter->saveState());
}

void ServersPage::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!event->source() && event->mimeData()->hasText());
}

void ServersPage::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_actions.openImport(event->mimeData());
}

void ServersPage::connectTable()
{
    auto *delegate = new ServerDelegate(*m_table);
    m_table->planColumns(ServerDelegate::columnPlans());
    m_table->enableSorting();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->addAction(m_actions.remove);
    const auto showMenuAtRow = [this] {
        showRowMenu(m_table->visualRect(m_table->currentIndex().siblingAtColumn(1)).bottomLeft());
    };
    m_table->addAction(tr("Show the menu"), Qt::SHIFT | Qt::Key_F10, this, showMenuAtRow)
        ->setShortcutContext(Qt::WidgetShortcut);

    connect(delegate, &ServerDelegate::remedyClicked, &m_actions, &ServerActions::applyRemedy);
    connect(delegate, &ServerDelegate::menuClicked, this, &ServersPage::showRowMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this, &ServersPage::showRowMenu);
    connect(m_table, &TableView::toggleRequested, m_actions.toggle, &QAction::trigger);
    connect(m_table, &TableView::activated, this, [this](const QModelIndex &index) {
        if (index.column() != ServerTableModel::SwitchColumn || QApplication::mouseButtons() == Qt::NoButton)
            m_detail->focusContent();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                const QString name = current.data(ServerTableModel::NameRole).toString();
                m_actions.setCurrentServer(name);
                m_detail->showServer(name);
            });
}

void ServersPage::focusSearch()
{
    if (!m_detail->isAncestorOf(QApplication::focusWidget()) || !m_detail->focusSearch())
        Page::focusSearch();
}

void ServersPage::select(const QString &server)
{
    m_search->clear();
    m_table->setCurrentIndex(
        m_filter->mapFromSource(m_model->index(int(m_store.names().indexOf(server)), ServerTableModel::ServerColumn)));
}

void ServersPage::showRowMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_actions.fillRowMenu(*menu);
    menu->addSeparator();
    QMenu *sorting = menu->addMenu(tr("Sort by"));
    sorting->addAction(tr("Order in the file"), this, [this] { m_table->sortByColumn(-1, Qt::AscendingOrder); });
    for (int column = ServerTableModel::ServerColumn; column < ServerTableModel::ActionColumn; ++column) {
        const Qt::SortOrder order = column >= ServerTableModel::ToolsColumn ? Qt::DescendingOrder : Qt::AscendingOrder;
        sorting->addAction(m_filter->headerData(column, Qt::Horizontal).toString(), this,
                           [this, column, order] { m_table->sortByColumn(column, order); });
    }
    menu->popup(m_table->viewport()->mapToGlobal(position));
}

/// While there are rows, one of them is current, and the pane shows it.
void ServersPage::followCurrentRow()
{
    const bool hadRows = !m_table->isHidden();
    if (!m_table->currentIndex().isValid() && m_filter->rowCount() > 0)
        m_table->setCurrentIndex(m_filter->index(0, ServerTableModel::ServerColumn));
    m_detail->setVisible(m_filter->rowCount() > 0);
    updateEmptyState();
    if (!hadRows && m_search->text().isEmpty() && !m_search->hasFocus() && m_table->isVisible())
        m_table->setFocus();
}

void ServersPage::updateSummary()
{
    const StoreSummary summary = m_store.summary();
    const qsizetype servers = m_store.names().size();
    m_countLine->setText(servers == 0 ? tr("The MCP servers that your agents use")
                                      : tr("%L1 of %L2 connected").arg(summary.connected).arg(servers) + "  ·  "
                                            + Format::exposure(summary.totals));
    m_signInToAll->setVisible(m_actions.signIns->store().serversInNeed().size() > 1);
}

void ServersPage::updateEmptyState()
{
    const ConfigStatus &config = m_store.host().config();
    std::optional<EmptyState::Content> content;
    bool isFirstRun = false;
    const SshLink &ssh = m_store.host().link().ssh;
    if (!config.loaded && ssh.isConnecting) {
        content = {"clock", tr("Connecting to %1…").arg(ssh.destination)};
    } else if (!config.loaded && ssh.failure) {
        content = {"power", tr("Not connected to %1").arg(ssh.destination),
                   tr("Its servers appear once the link is up.")};
    } else if (!config.loaded && m_store.host().link().blockingError()) {
        content = {"power", tr("No engine to work with"), tr("The servers appear once it has been restarted.")};
    } else if (!config.loaded) {
        content = {"clock", tr("Reading the config…")};
    } else if (m_model->rowCount() == 0 && config.error) {
        content = {"alert", tr("The config cannot be read"),
                   tr("Mend it in an editor. The servers appear as soon as you save.")};
    } else if (m_model->rowCount() == 0) {
        content = {"servers", {}};
        isFirstRun = true;
    } else if (m_filter->rowCount() == 0) {
        content = {"search", tr("No server matches"), tr("The search looks at names, targets, states and causes."),
                   tr("Clear search"), [this] { m_search->clear(); }};
    }
    m_emptyState->setContent(content);
    m_splitter->setVisible(!isFirstRun);
    m_welcome->setVisible(isFirstRun);
    for (QWidget *control : std::as_const(m_headerControls))
        control->setVisible(!isFirstRun);
}

} // namespace patchbay
