#include "ui/agents/agentspage.h"

#include "models/agents/agenttablemodel.h"
#include "ui/agents/setuppane.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/tableview.h"

#include <QBoxLayout>
#include <QLocale>
#include <QTabBar>

namespace patchbay {

namespace {

class AgentDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const QString text = index.data().toString();
        if (index.column() == AgentTableModel::NameColumn)
            paintText(painter, rect, text, {fonts::strong(), colors.text});
        else if (index.column() != AgentTableModel::ToolsColumn)
            paintText(painter, rect, text, {fonts::body(), colors.muted});
        else if (index.data(AgentTableModel::TooManyRole).toBool())
            paintPill(painter, rect.adjusted(rect.width() - pillWidth(text, true), 0, 0, 0), text, "alert",
                      colors[Tone::Attention]);
        else
            paintText(painter, rect, text, {fonts::body(), colors.text, Qt::AlignRight});
    }
};

} // namespace

AgentsPage::AgentsPage(ServerStore &store)
    : m_host(store.host())
    , m_model(new AgentTableModel(m_host, this))
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_warning(new Banner("agentsWarning", {space::page, 0, space::page, space::control}))
    , m_table(new TableView("agentTable", tr("Connected agents"), m_model, metrics::controlHeight() + space::control))
    , m_emptyState(new EmptyState("agentsEmpty", m_table))
    , m_setup(new SetupPane(store))
{
    new AgentDelegate(*m_table);
    const int em = fontMetrics().height();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->planColumns({{0}, {13 * em}, {9 * em}, {space::page + 8 * em}});
    QBoxLayout *layout =
        column({pageHeader(tr("Agents"), m_countLine, {}), m_warning, m_emptyState, divider(), m_setup}, 0);
    layout->setStretchFactor(m_emptyState, 4);
    layout->setStretchFactor(m_setup, 5);
    setLayout(layout);
    connect(&m_host, &Host::agentsChanged, this, &AgentsPage::refresh);
    refresh();
}

QWidget *AgentsPage::content() const
{
    return m_model->rowCount() > 0 ? static_cast<QWidget *>(m_table) : m_setup->findChild<QTabBar *>();
}

void AgentsPage::refresh()
{
    const QList<AgentInfo> &agents = m_host.agents().agents;
    m_countLine->setText(agents.isEmpty() ? tr("One MCP server for every agent, with the tools that you have exposed")
                                          : tr("%L1 connected").arg(agents.size()));
    const auto crowded = std::ranges::max_element(agents, {}, &AgentInfo::tools);
    const bool warns = crowded != agents.end() && crowded->tools > AgentTableModel::advisedTools;
    m_warning->setMessage(
        Tone::Attention,
        warns
            ? tr("%1 was given %2 tools. Past %3, some agents drop tools or refuse the list, and models choose worse. Hide some, or serve a few with --toolset.")
                  .arg(crowded->name, QLocale().toString(*crowded->tools),
                       QString::number(AgentTableModel::advisedTools))
            : QString());
    const EmptyState::Content nobody{
        "agents", tr("No agent is connected"),
        tr("Hermes reads the config by itself. Any other agent needs only the set-up below.")};
    m_emptyState->setContent(agents.isEmpty() ? std::optional(nobody) : std::nullopt);
}

} // namespace patchbay
