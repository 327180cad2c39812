#include "ui/agents/costsummary.h"

#include "models/agents/offeredtoolmodel.h"
#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPainter>

namespace patchbay {

/// The figures beside it say the same, so it has no text of its own.
class BudgetBar final : public QWidget
{
public:
    BudgetBar() { setFixedHeight(6); }

    /// With nothing, it is blank.
    void setShare(std::optional<double> share)
    {
        m_share = share;
        update();
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        if (!m_share)
            return;
        QPainter painter(this);
        const Colors &colors = Colors::of(palette());
        const int filled = std::clamp(int(std::min(*m_share, 1.0) * width()), height(), std::max(width(), height()));
        paintPanel(painter, rect(), height() / 2, colors.line);
        paintPanel(painter, {0, 0, filled, height()}, height() / 2,
                   *m_share > 1 ? colors[Tone::Attention].text : colors.accent);
    }

    std::optional<double> m_share;
};

CostSummary::CostSummary()
    : m_count(plainLabel({}, fonts::title()))
    , m_limit(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
    , m_cost(plainLabel({}, fonts::title()))
    , m_budget(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
    , m_bar(new BudgetBar)
    , m_changeBudget(pushButton("changeBudget", tr("Budget…")))
{
    setObjectName("agentCost");
    m_count->setObjectName("agentToolCount");
    m_cost->setObjectName("agentTokens");
    m_cost->setToolTip(tr("Estimated from what is sent to the model: each tool’s name, description and input schema"));

    QWidget *tools = widgetWith(
        column({plainLabel(tr("Tools per request"), fonts::strong()), row({m_count, Wide{m_limit}}), Stretch()}, 2));
    QWidget *cost = widgetWith(
        column({row({column({plainLabel(tr("Context usage"), fonts::strong()), row({m_cost, Wide{m_budget}})}, 2),
                     m_changeBudget}),
                m_bar},
               space::tiny));
    QBoxLayout *layout = row({tools, cost}, space::section, {space::page, space::medium, space::page, space::medium});
    layout->setStretch(0, 1);
    layout->setStretch(1, 2);
    setLayout(layout);
    connect(m_changeBudget, &QPushButton::clicked, this, &CostSummary::budgetChangeWanted);
}

void CostSummary::setTools(const std::optional<AgentTools> &tools, bool hasBudget)
{
    const AgentTools known = tools.value_or(AgentTools());
    const qsizetype tokens = tokensOf(known.listed());
    const ListLimits &limits = known.limits;
    m_count->setText(tools ? Format::number(known.listed().size()) : "–");
    m_cost->setText(tools ? Format::tokens(tokens) : "–");
    m_limit->setText(known.isSearching() ? tr("to search %1 tools").arg(Format::number(known.callable.size()))
                     : limits.tools      ? tr("limit: %1").arg(Format::number(*limits.tools))
                                         : QString());
    m_budget->setText(known.isSearching() ? tr("tokens, instead of %1").arg(Format::tokens(tokensOf(known.callable)))
                      : limits.tokens     ? tr("tokens, of a %1 budget").arg(Format::tokens(*limits.tokens))
                                          : tr("tokens"));
    m_bar->setShare(limits.tokens && !known.isSearching() ? std::optional(double(tokens) / double(*limits.tokens))
                                                          : std::nullopt);
    m_changeBudget->setVisible(hasBudget);
}

} // namespace patchbay
