#include "ui/agents/offeredtoolstab.h"

#include "models/common/format.h"
#include "ui/tools/overridedialog.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/tableview.h"

namespace patchbay {

namespace {

class OfferedToolDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    static bool isSection(const QModelIndex &index) { return index.data(OfferedToolModel::HeadingRole).toBool(); }

    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const QString text = index.data().toString();
        if (isSection(index)) {
            paintText(painter, rect, text, {fonts::strong(), colors.text});
        } else if (index.column() == OfferedToolModel::NameColumn) {
            const QString ask = Format::permission(Permission::Ask);
            const int pill =
                index.data(OfferedToolModel::AsksRole).toBool() ? pillWidth(ask, false) + space::control : 0;
            const int taken = paintText(painter, rect.adjusted(0, 0, -pill, 0), text,
                                        {fonts::fixed(), colors.text, Qt::AlignLeft, Qt::ElideMiddle});
            if (pill > 0)
                paintPill(painter, rect.translated(taken + space::control, 0), ask, {}, colors[Tone::Attention]);
        } else if (index.column() == OfferedToolModel::SummaryColumn) {
            paintText(painter, rect, text, {fonts::secondary(), colors.muted});
        } else {
            paintText(painter, rect, text, {fonts::body(), colors.text, Qt::AlignRight});
        }
    }

    QColor restingFill(const QModelIndex &index, const Colors &colors) const override
    {
        return isSection(index) ? colors.sidebar : colors.page;
    }
};

} // namespace

OfferedToolsTab::OfferedToolsTab(ServerStore &store, OfferedToolModel *model)
    : m_model(model)
    , m_note(paragraph(mutedLabel()))
    , m_search(searchField("offeredSearch", tr("Search tools")))
    , m_override(pushButton("overrideOffered", tr("Customize…")))
    , m_table(new TableView("offeredTable", tr("Tools it sees"), model, metrics::controlHeight() + space::tiny))
    , m_emptyState(new EmptyState("offeredEmpty", m_table))
{
    m_note->setObjectName("offeredNote");
    new OfferedToolDelegate(*m_table);
    const int em = fontMetrics().height();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->planColumns({{0}, {0, 42 * em}, {space::page + 4 * em}});
    setLayout(column({column({m_note, row({Wide{m_search}, Stretch(), m_override})}, space::control,
                             {space::page, space::medium, space::page, space::tiny}),
                      Wide{m_emptyState}},
                     0));

    connect(m_search, &QLineEdit::textChanged, model, &OfferedToolModel::setSearch);
    connect(model, &OfferedToolModel::fetched, this, &OfferedToolsTab::refresh);
    connect(model, &OfferedToolModel::modelReset, this, &OfferedToolsTab::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &OfferedToolsTab::refresh);
    connect(m_override, &QPushButton::clicked, this, [this, &store] {
        if (const OfferedTool *tool = currentTool())
            (new OverrideDialog(store, tool->server, tool->name, this))->open();
    });
}

void OfferedToolsTab::showAgent(const AgentId &agent)
{
    const bool isHermes = agent.kind == AgentId::Kind::Hermes;
    m_search->clear();
    m_override->setVisible(!isHermes);
    m_note->setVisible(agent.kind != AgentId::Kind::Named);
    m_note->setText(
        isHermes
            ? tr("Hermes connects to servers directly, so it only follows which servers and tools are enabled. Custom names, custom descriptions and pinned arguments do not apply to it.")
            : tr("An agent that connects without a name gets every enabled tool, as you customized it. Add the agent to limit what it can use."));
}

const OfferedTool *OfferedToolsTab::currentTool() const
{
    const QModelIndex current = m_table->currentIndex();
    const OfferedTool *tool = current.isValid() ? m_model->toolAt(current.row()) : nullptr;
    return tool && !tool->server.isEmpty() ? tool : nullptr;
}

void OfferedToolsTab::refresh()
{
    m_override->setEnabled(currentTool());
    std::optional<EmptyState::Content> content;
    if (!m_model->problem().isEmpty())
        content = {"alert", tr("This agent gets no tools"), m_model->problem().toString()};
    else if (m_model->tools() && m_model->rowCount() == 0 && m_search->text().isEmpty())
        content = {"tools", tr("No tools"), tr("None of this agent’s servers has a tool that it is allowed to use.")};
    else if (m_model->tools() && m_model->rowCount() == 0 && !m_model->isRanking())
        content = {"search", tr("No matching tools"), {}, tr("Clear filter"), [this] { m_search->clear(); }};
    m_emptyState->setContent(content);
}

} // namespace patchbay
