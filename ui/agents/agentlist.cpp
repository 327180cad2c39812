#include "ui/agents/agentlist.h"

#include "models/agents/agentlistmodel.h"
#include "ui/theme/metrics.h"
#include "ui/widgets/rowdelegate.h"

#include <QHeaderView>
#include <QPainter>

namespace patchbay {

namespace {

Tone toneOfStanding(AgentListModel::Standing standing)
{
    switch (standing) {
    case AgentListModel::Standing::Idle:
        return Tone::Neutral;
    case AgentListModel::Standing::Working:
        return Tone::Good;
    case AgentListModel::Standing::Waiting:
        return Tone::Attention;
    case AgentListModel::Standing::Broken:
        return Tone::Error;
    }
    Q_UNREACHABLE();
}

/// The name's cell also paints the status, so that a row without one has that room for its text.
class AgentRowDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const QString title = index.data().toString();
        if (index.column() == AgentListModel::AvatarColumn) {
            paintAvatar(painter, leadingSquare(rect, metrics::controlHeight()), title, colors);
            return;
        }
        const QString status = index.siblingAtColumn(AgentListModel::StatusColumn).data().toString();
        const Tone tone = toneOfStanding(index.data(AgentListModel::StandingRole).value<AgentListModel::Standing>());
        const int line = QFontMetrics(fonts::strong()).height();
        // In a narrow list the name comes first, and a glyph stands for the pill.
        const bool hasPill = !status.isEmpty() && rect.width() >= 14 * line;
        const int mark = hasPill ? pillWidth(status, false) : tone != Tone::Neutral ? metrics::iconSize : 0;
        const QRect markRect = rect.adjusted(rect.width() - mark - space::tiny, 0, 0, 0);
        const QRect first(rect.left(), rect.center().y() - line + 1, rect.width() - mark - space::control, line);
        paintText(painter, first, title, {fonts::strong(), colors.text});
        if (!hasPill && (tone == Tone::Attention || tone == Tone::Error))
            paintText(painter, first.translated(0, line), status, {fonts::secondary(), colors[tone].text});
        else
            paintText(painter, first.translated(0, line), index.data(AgentListModel::SummaryRole).toString(),
                      {fonts::secondary(), colors.muted});
        if (hasPill)
            paintPill(painter, markRect, status, {}, colors[tone]);
        else if (tone != Tone::Neutral)
            paintIcon(painter, leadingSquare(markRect, metrics::iconSize), tone == Tone::Good ? "check" : "alert",
                      colors[tone].text);
    }
};

} // namespace

TableView *agentList(AgentListModel *model)
{
    auto *list =
        new TableView("agentList", AgentListModel::tr("Agents"), model, metrics::controlHeight() + space::page);
    new AgentRowDelegate(*list);
    list->horizontalHeader()->hide();
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->planColumns({{space::page + metrics::controlHeight() + space::tiny}, {0}, {1, QWIDGETSIZE_MAX}});
    QObject::connect(model, &AgentListModel::dataChanged, list->viewport(), qOverload<>(&QWidget::update));
    return list;
}

AgentAvatar::AgentAvatar()
{
    setFixedSize(metrics::controlHeight(), metrics::controlHeight());
}

void AgentAvatar::setTitle(const QString &title)
{
    m_title = title;
    update();
}

void AgentAvatar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintAvatar(painter, rect(), m_title, Colors::of(palette()));
}

} // namespace patchbay
