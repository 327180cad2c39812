#include "ui/agents/agentactivitytab.h"

#include "models/activity/activitymodel.h"
#include "models/agents/agenttablemodel.h"
#include "ui/activity/calltable.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/rowdelegate.h"

#include <QHeaderView>

namespace patchbay {

namespace {

class InstanceDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const QString text = index.data().toString();
        if (index.column() == AgentTableModel::NameColumn || index.column() == AgentTableModel::ProjectColumn)
            paintText(painter, rect, text, {fonts::body(), colors.text, Qt::AlignLeft, Qt::ElideMiddle});
        else if (index.column() == AgentTableModel::ToolsColumn)
            paintText(painter, rect, text, {fonts::body(), colors.text, Qt::AlignRight});
        else
            paintText(painter, rect, text, {fonts::body(), colors.muted});
    }
};

} // namespace

AgentActivityTab::AgentActivityTab(AccessStore &store)
    : m_instances(new AgentTableModel(store, this))
    , m_calls(new ActivityModel(store.servers().host(), this))
    , m_instanceTable(
          new TableView("agentTable", tr("Running instances"), m_instances, metrics::controlHeight() + space::tiny))
    , m_callTable(callTable("agentCalls", m_calls, false))
    , m_cause(new Banner("agentCallError", {space::page, space::control, space::page, space::control}))
    , m_emptyState(new EmptyState("agentCallsEmpty", widgetWith(column({Wide{m_callTable}, m_cause}, 0))))
{
    new InstanceDelegate(*m_instanceTable);
    const int em = fontMetrics().height();
    m_instanceTable->setSelectionMode(QAbstractItemView::SingleSelection);
    m_instanceTable->planColumns({{0}, {0}, {12 * em, 46 * em}, {7 * em, 38 * em}, {space::page + 9 * em}});
    setLayout(column({m_instanceTable, Wide{m_emptyState}}, space::section));

    fetchWhileShown(*m_calls);
    connect(m_calls, &ActivityModel::fetched, this, &AgentActivityTab::refresh);
    connect(m_calls, &ActivityModel::fetched, this, &AgentActivityTab::showCause);
    connect(m_callTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &AgentActivityTab::showCause);
    connect(m_instances, &AgentTableModel::rowsInserted, this, &AgentActivityTab::refresh);
    connect(m_instances, &AgentTableModel::rowsRemoved, this, &AgentActivityTab::refresh);
}

QWidget *AgentActivityTab::content() const
{
    return m_instanceTable;
}

void AgentActivityTab::showAgent(const AgentId &agent)
{
    m_agent = agent;
    m_instances->showAgent(agent);
    m_calls->showAgent(agent.name);
    refresh();
}

void AgentActivityTab::showCause()
{
    const QModelIndex call = m_callTable->currentIndex();
    m_cause->setMessage(toneOfCall(call), call.data(ActivityModel::CauseRole).toString());
}

void AgentActivityTab::refresh()
{
    const bool isNamed = m_agent.kind == AgentId::Kind::Named;
    const int rows = std::min(m_instances->rowCount(), isNamed ? 3 : 6);
    m_instanceTable->setVisible(rows > 0);
    m_instanceTable->setFixedHeight(m_instanceTable->horizontalHeader()->sizeHint().height()
                                    + rows * m_instanceTable->verticalHeader()->defaultSectionSize());
    std::optional<EmptyState::Content> content;
    if (!isNamed)
        content = {"activity", rows > 0 ? tr("No call history here") : tr("No other agent is connected"),
                   tr("Calls from unnamed agents are on the Activity page.")};
    else if (!m_calls->problem().isEmpty())
        content = {"alert", tr("Cannot read the call history"), m_calls->problem().toString()};
    else if (m_calls->rowCount() == 0)
        content = {"activity", tr("No calls yet"), tr("This agent’s calls from the last 30 days appear here.")};
    m_emptyState->setContent(content);
}

} // namespace patchbay
