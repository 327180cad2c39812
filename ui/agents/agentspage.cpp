#include "ui/agents/agentspage.h"

#include "models/agents/agentlistmodel.h"
#include "ui/agents/agentdialogs.h"
#include "ui/agents/agentlist.h"
#include "ui/agents/agentpane.h"
#include "ui/agents/connectdialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"

namespace patchbay {

AgentsPage::AgentsPage(ConnectionStore &connections)
    : m_store(new AccessStore(connections.servers(), this))
    , m_model(new AgentListModel(*m_store, connections, this))
    , m_add(pushButton("addAgent", tr("Add agent")))
    , m_warning(new Banner("agentsWarning", {space::page, 0, space::page, space::medium}))
    , m_restart(pushButton("restartForAccess", tr("Restart the engine")))
    , m_list(agentList(m_model,
                       [this, &connections](int row) {
                           (new ConnectDialog(connections, m_model->agentAt(row).name, ConnectDialog::Action::Connect,
                                              this))
                               ->open();
                       }))
    , m_pane(new AgentPane(*m_store, connections))
{
    ServerStore &store = connections.servers();
    auto *purpose = new ElidedLabel(fonts::body(), QPalette::PlaceholderText);
    purpose->setText(tr("Connect your agents, and choose what each can use"));

    m_warning->addButton(m_restart);
    m_list->setMinimumWidth(15 * fontMetrics().height());
    m_list->setMaximumWidth(21 * fontMetrics().height());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QBoxLayout *panes = row({m_list, divider(Qt::Vertical), m_pane}, 0);
    panes->setStretchFactor(m_list, 3);
    panes->setStretchFactor(m_pane, 7);
    setLayout(column({pageHeader(tr("Agents"), purpose, {m_add}), m_warning, divider(), Wide{widgetWith(panes)}}, 0));

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            m_pane->showAgent(m_model->agentAt(index.row()));
    });
    connect(m_add, &QPushButton::clicked, this, [this] {
        auto *dialog = new AddAgentDialog(*m_store, this);
        connect(dialog, &AddAgentDialog::added, this, &AgentsPage::select);
        dialog->open();
    });
    connect(m_restart, &QPushButton::clicked, this, [&store] { store.send(ReplaceEngine{}); });
    connect(m_store, &AccessStore::changed, this, &AgentsPage::updateBanner);
    connect(&store.host(), &Host::agentsChanged, this, &AgentsPage::updateBanner);
    connect(&store.host(), &Host::linkChanged, this, &AgentsPage::updateBanner);
    // The first named agent is of most interest, and is not known before the config has been read.
    m_list->selectRow(0);
    connect(
        this, &Page::shown, this,
        [this] {
            const bool skipsHermes = m_model->agentAt(0).kind == AgentId::Kind::Hermes && m_model->rowCount() > 2;
            m_list->selectRow(skipsHermes ? 1 : 0);
        },
        Qt::SingleShotConnection);
    connect(this, &Page::shown, &connections, &ConnectionStore::refresh);
    updateBanner();
}

void AgentsPage::select(const QString &agent)
{
    m_list->selectRow(m_model->rowOf({agent.isEmpty() ? AgentId::Kind::Plain : AgentId::Kind::Named, agent}));
}

void AgentsPage::focusSearch()
{
    m_pane->focusSearch();
}

QWidget *AgentsPage::content() const
{
    return m_list;
}

void AgentsPage::updateBanner()
{
    constexpr qsizetype advisedTools = 128; // Several agents and models take no more.
    const std::optional<Error> tooOld = m_store->servers().host().link().accessError();

    const QList<AgentInfo> unnamed = m_store->runningOf({AgentId::Kind::Plain});
    const auto crowded = std::ranges::max_element(unnamed, {}, &AgentInfo::tools);
    m_restart->setVisible(tooOld.has_value());
    m_add->setEnabled(!tooOld && !m_store->config().error);
    if (tooOld)
        m_warning->setMessage(Tone::Attention,
                              tr("%1 Restarting the engine ends that process and interrupts its running calls.")
                                  .arg(tooOld->message.toString()));
    else if (crowded != unnamed.end() && crowded->tools > advisedTools)
        m_warning->setMessage(
            Tone::Attention,
            tr("%1 gets %2 tools. Above %3, some agents drop tools or reject the list, and models choose less accurately. Add it as an agent to let it use tool search instead.")
                .arg(crowded->name, QLocale().toString(*crowded->tools), QString::number(advisedTools)));
    else
        m_warning->setMessage(Tone::Neutral, {});
}

} // namespace patchbay
