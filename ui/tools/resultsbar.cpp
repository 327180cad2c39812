#include "ui/tools/resultsbar.h"

#include "models/common/format.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QAction>
#include <QPainter>

namespace patchbay {

ResultsBar::ResultsBar(const QString &name, ToolTableModel &model)
    : m_model(model)
    , m_counts(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
    , m_enable(namedAction(this, name + "Enable", {}))
    , m_enableOnly(namedAction(this, name + "EnableOnly", tr("Enable only these")))
    , m_disable(namedAction(this, name + "Disable", {}))
{
    m_counts->setObjectName(name + "Results");
    QBoxLayout *line = row({Wide{m_counts}}, space::control, {space::page, 0, space::section, 0});
    setLayout(line);
    setFixedHeight(metrics::controlHeight());
    for (const auto &[action, kind] : {std::pair(m_enable, BulkAction::Enable),
                                       {m_enableOnly, BulkAction::EnableOnly},
                                       {m_disable, BulkAction::Disable}}) {
        auto *link = new LinkButton(action->objectName() + "Button", {});
        link->setToolTip(
            tr("Acts on the listed tools. Resource and prompt tools have their own switches, and stay as they are."));
        line->addWidget(link);
        m_links.prepend({action, link});
        connect(link, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::triggered, this, [this, kind = kind] { m_model.applyToResults(kind); });
    }
    connect(&model, &ToolTableModel::listed, this, &ResultsBar::refresh);
    connect(&model, &ToolTableModel::verdictsChanged, this, &ResultsBar::refresh);
    refresh();
}

void ResultsBar::refresh()
{
    const ToolTableModel::Tally results = m_model.results();
    const bool listsAll = m_model.query() == ToolQuery();
    const bool isPreview = !m_model.query().previewRule.isEmpty();
    QStringList facts{listsAll                        ? tr("%Ln tool(s)", nullptr, results.tools)
                      : isPreview                     ? tr("The rule matches %Ln tool(s)", nullptr, results.tools)
                      : m_model.listsClosestMatches() ? tr("%Ln similar tool(s)", nullptr, results.tools)
                                                      : tr("%Ln result(s)", nullptr, results.tools),
                      tr("%1 tokens").arg(Format::tokens(results.tokens)), tr("%L1 enabled").arg(results.enabled)};
    if (results.utilityTools > 0)
        facts.append(Format::utilityTools(results.utilityTools));
    m_counts->setText(facts.join(" · "));

    m_enable->setText(listsAll ? tr("Enable all") : tr("Enable these"));
    m_disable->setText(listsAll ? tr("Disable all") : tr("Disable these"));
    m_enable->setVisible(!isPreview && results.enabled < results.tools);
    m_enableOnly->setVisible(!isPreview && !listsAll && results.tools > 0);
    m_disable->setVisible(!isPreview);
    m_disable->setEnabled(results.enabled > 0);
    fitLinks();
}

/// The counts come first: links give way to them, "Enable these" before the others.
void ResultsBar::fitLinks()
{
    int room =
        width() - space::page - space::section - std::min(m_counts->sizeHint().width(), 9 * fontMetrics().height());
    for (const auto &[action, link] : std::as_const(m_links)) {
        link->setText(action->text());
        link->setEnabled(action->isEnabled());
        if (action->isVisible())
            room -= link->sizeHint().width() + space::control;
        link->setVisible(action->isVisible() && room >= 0);
    }
}

QSize ResultsBar::minimumSizeHint() const
{
    return {0, metrics::controlHeight()};
}

void ResultsBar::resizeEvent(QResizeEvent *)
{
    fitLinks();
}

void ResultsBar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), Colors::of(palette()).sidebar);
}

} // namespace patchbay
