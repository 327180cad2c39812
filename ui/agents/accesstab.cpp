#include "ui/agents/accesstab.h"

#include "models/agents/accesstablemodel.h"
#include "models/common/format.h"
#include "ui/agents/accessdelegate.h"
#include "ui/agents/rulesdialog.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QApplication>
#include <QHeaderView>

namespace patchbay {

namespace {

enum ServersChoice { AllServers, OnlyThese };

} // namespace

AccessTab::AccessTab(AccessStore &store)
    : m_store(store)
    , m_model(new AccessTableModel(store, this))
    , m_readOnly(new SwitchButton("accessReadOnly", {}))
    , m_mode(new SegmentedControl("accessMode", tr("How the agent gets its tools"),
                                  {tr("Automatic"), tr("List"), tr("Search")}))
    , m_servers(new SegmentedControl("accessServers", tr("Servers"), {tr("All, including new"), tr("Only selected")}))
    , m_search(searchField("accessSearch", tr("Search tools")))
    , m_rules(pushButton("accessRules", {}))
    , m_table(new TableView("accessTable", tr("Servers and tools"), m_model, metrics::controlHeight() + space::tiny))
    , m_emptyState(new EmptyState("accessEmpty", m_table))
{
    m_readOnly->setAccessibleName(tr("Read-only"));
    setUpTable();
    QBoxLayout *servers = column({row({plainLabel(tr("Servers"), fonts::strong()), Stretch(), m_servers}),
                                  row({Wide{m_search}, Stretch(), m_rules})},
                                 space::control, {space::page, space::medium, space::page, space::control});
    setLayout(column({settingRow(tr("Read-only"), tr("Only tools that their server marks as read-only."), m_readOnly),
                      divider(),
                      settingRow(tr("How the agent gets its tools"),
                                 tr("Search mode replaces a long tool list with four small tools."), m_mode),
                      divider(), servers, Wide{m_emptyState}},
                     0));

    connect(m_readOnly, &SwitchButton::clicked, this, [this](bool on) { m_store.change(m_agent, {.readOnly = on}); });
    connect(m_mode, &SegmentedControl::chosen, this,
            [this](int index) { m_store.change(m_agent, {.mode = ToolMode(index)}); });
    connect(m_servers, &SegmentedControl::chosen, this, &AccessTab::chooseServers);
    connect(m_search, &QLineEdit::textChanged, m_model, &AccessTableModel::setSearch);

    connect(m_rules, &QPushButton::clicked, this, [this] { (new RulesDialog(m_store, m_agent, this))->open(); });
    connect(m_model, &AccessTableModel::refreshed, this, &AccessTab::refresh);
}

void AccessTab::setUpTable()
{
    const auto *delegate = new AccessDelegate(*m_table);
    m_table->horizontalHeader()->hide();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->planColumns(AccessDelegate::columnPlans());
    connect(delegate, &AccessDelegate::serverClicked, m_model, &AccessTableModel::toggleExpanded);
    connect(delegate, &AccessDelegate::permissionClicked, this, &AccessTab::setPermission);
    connect(m_table, &TableView::toggleRequested, this, &AccessTab::toggleCurrent);
    connect(m_table, &TableView::activated, this, [this](const QModelIndex &index) {
        if (QApplication::mouseButtons() == Qt::NoButton && index.data(AccessTableModel::HeadingRole).toBool())
            m_model->toggleExpanded(index.row());
    });
}

void AccessTab::showAgent(const QString &agent)
{
    m_agent = agent;
    m_search->clear();
    m_model->showAgent(agent);
}

void AccessTab::refresh()
{
    const AgentAccess *access = m_store.config().accessOf(m_agent);
    if (!access)
        return;
    m_readOnly->setChecked(access->readOnly);
    m_mode->setCurrent(int(access->mode));
    m_servers->setCurrent(access->servers ? OnlyThese : AllServers);
    const qsizetype rules = access->allow.size() + access->ask.size() + access->block.size();
    m_rules->setText(rules == 0 ? tr("Rules…") : tr("Rules (%L1)…").arg(rules));

    std::optional<EmptyState::Content> content;
    if (m_store.servers().names().isEmpty())
        content = {"servers", tr("No servers yet"), tr("Add a server to see its tools here.")};
    else if (m_model->rowCount() == 0 && !m_model->isRanking())
        content = {"search", tr("No matching tools"), {}, tr("Clear filter"), [this] { m_search->clear(); }};
    m_emptyState->setContent(content);
}

void AccessTab::chooseServers(int choice)
{
    const AgentAccess *access = m_store.config().accessOf(m_agent);
    if (choice == AllServers)
        m_store.change(m_agent, {.allServers = true});
    else if (access && !access->servers)
        m_store.change(m_agent, {.servers = m_store.servers().names()});
}

void AccessTab::setPermission(int row, Permission permission)
{
    m_model->setData(m_model->index(row, AccessTableModel::ChoiceColumn), QVariant::fromValue(permission),
                     AccessTableModel::PermissionRole);
}

/// Ticks a server, or takes a tool to its next permission.
void AccessTab::toggleCurrent()
{
    const QModelIndex box = m_table->currentIndex().siblingAtColumn(AccessTableModel::CheckColumn);
    if (const QVariant permission = box.data(AccessTableModel::PermissionRole); permission.isValid())
        setPermission(box.row(),
                      allPermissions.at((size_t(permission.value<Permission>()) + 1) % allPermissions.size()));
    else
        m_model->setData(box, box.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                         Qt::CheckStateRole);
}

} // namespace patchbay
