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

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>

namespace patchbay {
namespace {
constexpr auto splitterKey = "servers/splitter";
constexpr auto compactKey = "servers/compact";
constexpr auto detailsKey = "servers/showDetails";
} // namespace

ServersPage::ServersPage(ConnectionStore &connections, ServerActions &actions, QWidget *welcome)
    : m_store(connections.servers())
    , m_actions(actions)
    , m_model(new ServerTableModel(m_store, this))
    , m_filter(new ServerFilterModel(*m_model, this))
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_search(searchField("serverSearch", tr("Search (Ctrl+F)")))
    , m_signInToAll(actionButton(actions.signIns->signInToAll))
    , m_compact(namedAction(this, "compactRows", tr("Compact rows")))
    , m_table(new ServerTable(*m_filter, actions))
    , m_emptyState(new EmptyState("serversEmpty", m_table))
    , m_detail(new DetailPane(connections, actions))
    , m_splitter(new QSplitter(Qt::Vertical))
    , m_welcome(welcome)
{
    m_model->followSignIns(actions.signIns->store());
    m_countLine->setObjectName("serverCounts");
    QPushButton *add = actionButton(actions.add);
    FlatStyle::makePrimary(add);
    m_compact->setCheckable(true);
    m_compact->setChecked(QSettings().value(compactKey).toBool());
    m_detail->setExpanded(QSettings().value(detailsKey, true).toBool());
    m_usualControls =
        widgetWith(row({m_signInToAll, actionIcon(m_compact, "compact"), actionIcon(actions.reload, "reload"),
                        actionButton(actions.importServers, tr("Import")), add}));
    m_bulkControls = widgetWith(row({actionButton(actions.enable), actionButton(actions.disable),
                                     actionButton(actions.remove, actions.remove->text())}));
    m_splitter->addWidget(m_emptyState);
    m_splitter->addWidget(m_detail);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->restoreState(QSettings().value(splitterKey).toByteArray());
    m_splitter->installEventFilter(this);
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(splitterKey, m_splitter->saveState()); });
    setLayout(column({pageHeader(tr("Servers"), m_countLine, {m_search, m_usualControls, m_bulkControls}),
                      Wide{m_splitter}, Wide{m_welcome}},
                     0));
    addActions({actions.probe, actions.edit, actions.duplicate, actions.signIns->signIn});
    setAcceptDrops(true);
    connectTable();
    connect(actions.signIns, &SignInActions::attentionWanted, this, [this](const QString &server) {
        if (m_table->currentServer() != server)
            select(server);
        m_detail->showSignIn();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_filter->setFilterFixedString(text.trimmed());
        followCurrentRow();
    });
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    // Each Host has a page of its own, and any of them may have changed it.
    connect(this, &Page::shown, this, [this] { m_compact->setChecked(QSettings().value(compactKey).toBool()); });
    connect(m_compact, &QAction::toggled, this, &ServersPage::applyDensity);
    connect(m_compact, &QAction::triggered, this, [this](bool compact) {
        QSettings().setValue(compactKey, compact);
        // Compact rows are for seeing many at once, so the details make room for them.
        if (compact && m_table->heightOfRows(m_filter->rowCount()) > m_emptyState->height())
            m_detail->setExpanded(false);
    });
    connect(m_detail, &DetailPane::expandedChanged, this, [this](bool expanded) {
        QSettings().setValue(detailsKey, expanded);
        fitTable();
    });
    connect(&m_store, &ServerStore::serverChanged, this, &ServersPage::followCurrentRow);
    connect(&m_store.host(), &Host::linkChanged, this, &ServersPage::updateEmptyState);
    connect(&m_store.host(), &Host::configChanged, this, &ServersPage::followCurrentRow);
    applyDensity();
    followCurrentRow();
}

/// Until the user moves the splitter, the details get the height that they need, and the table gets whole rows.
bool ServersPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && !QSettings().contains(splitterKey)) {
        const int height = m_splitter->height();
        const int room = std::min(height / 2, height - 12 * metrics::controlHeight()) - m_table->heightOfRows(0);
        const int rowHeight = ServerDelegate::rowHeight(false);
        const int table = m_table->heightOfRows(0) + std::max(2, room / rowHeight) * rowHeight;
        m_splitter->setSizes({table, height - table - m_splitter->handleWidth()});
    }
    return Page::eventFilter(watched, event);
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
    connect(m_table, &TableView::activated, this, [this](const QModelIndex &index) {
        if (index.column() != ServerTableModel::SwitchColumn || QApplication::mouseButtons() == Qt::NoButton)
            m_detail->focusContent();
    });
    connect(m_table, &ServerTable::selectedServersChanged, this, [this] {
        m_detail->showServer(m_table->currentServer());
        updateSummary();
    });
}

void ServersPage::applyDensity()
{
    m_table->setCompact(m_compact->isChecked());
    fitTable();
}

/// The table takes no more height than its rows need, unless the details are folded away.
void ServersPage::fitTable()
{
    const int rows = m_filter->rowCount();
    m_emptyState->setMinimumHeight(m_table->heightOfRows(std::min(rows, 2)));
    m_emptyState->setMaximumHeight(rows > 0 && m_detail->isExpanded() ? m_table->heightOfRows(rows) : QWIDGETSIZE_MAX);
}

void ServersPage::focusSearch()
{
    if (!m_detail->isAncestorOf(QApplication::focusWidget()) || !m_detail->focusSearch())
        Page::focusSearch();
}

void ServersPage::select(const QString &server)
{
    const QModelIndex row = m_model->index(int(m_store.names().indexOf(server)), ServerTableModel::ServerColumn);
    if (!m_filter->mapFromSource(row).isValid())
        m_search->clear();
    m_table->selectionModel()->setCurrentIndex(m_filter->mapFromSource(row),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

/// While there are rows, one of them is current, and the pane shows it.
void ServersPage::followCurrentRow()
{
    const bool hadRows = !m_table->isHidden();
    if (!m_table->currentIndex().isValid() && m_filter->rowCount() > 0)
        m_table->setCurrentIndex(m_filter->index(0, ServerTableModel::ServerColumn));
    m_detail->setVisible(m_filter->rowCount() > 0);
    fitTable();
    updateEmptyState();
    if (!hadRows && m_search->text().isEmpty() && !m_search->hasFocus() && m_table->isVisible())
        m_table->setFocus();
}

void ServersPage::updateSummary()
{
    const StoreSummary summary = m_store.summary();
    const qsizetype servers = m_store.names().size();
    const qsizetype selected = m_table->selectedRows().size();
    const bool isFirstRun = !m_welcome->isHidden();
    m_search->setVisible(!isFirstRun);
    m_usualControls->setVisible(!isFirstRun && selected < 2);
    m_bulkControls->setVisible(selected > 1);
    if (selected > 1)
        m_countLine->setText(tr("%L1 of %L2 selected").arg(selected).arg(servers));
    else if (servers > 0)
        m_countLine->setText(tr("%L1 of %L2 connected").arg(summary.connected).arg(servers) + "  ·  "
                             + Format::exposure(summary.totals));
    else
        m_countLine->setText(tr("The MCP servers that your agents use"));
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
                   tr("The host’s servers appear once it is connected.")};
    } else if (!config.loaded && m_store.host().link().blockingError()) {
        content = {"power", tr("Engine unavailable"), tr("Restart the engine to see your servers.")};
    } else if (!config.loaded) {
        content = {"clock", tr("Reading the config…")};
    } else if (m_model->rowCount() == 0 && config.error) {
        content = {"alert", tr("Cannot read the config"),
                   tr("Fix the file in an editor. Your servers appear as soon as you save.")};
    } else if (m_model->rowCount() == 0) {
        content = {"servers", {}};
        isFirstRun = true;
    } else if (m_filter->rowCount() == 0) {
        content = {"search", tr("No matching servers"), tr("Search covers names, commands, URLs, statuses and errors."),
                   tr("Clear search"), [this] { m_search->clear(); }};
    }
    m_emptyState->setContent(content);
    m_splitter->setVisible(!isFirstRun);
    m_welcome->setVisible(isFirstRun);
    updateSummary();
}

} // namespace patchbay
