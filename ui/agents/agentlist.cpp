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
    case AgentListModel::Standing::Connectable:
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
    AgentRowDelegate(TableView &view, std::function<void(int)> connectWanted)
        : RowDelegate(view)
        , m_connectWanted(std::move(connectWanted))
    {}

private:
    static QString connectTitle() { return AgentListModel::tr("Connect"); }

    /// In a narrow list the name comes first.
    static bool hasRoomForStatus(const QRect &rect)
    {
        return rect.width() >= 14 * QFontMetrics(fonts::strong()).height();
    }

    /// Null if the row has no Connect button.
    static QRect connectRect(const QRect &rect, const QModelIndex &index)
    {
        if (index.column() != AgentListModel::NameColumn || !hasRoomForStatus(rect)
            || index.data(AgentListModel::StandingRole).value<AgentListModel::Standing>()
                   != AgentListModel::Standing::Connectable)
            return {};
        QRect button = leadingSquare(rect, metrics::controlHeight() - space::tiny);
        button.setWidth(QFontMetrics(fonts::body()).horizontalAdvance(connectTitle()) + 2 * space::medium);
        button.moveRight(rect.right() - space::tiny);
        return button;
    }

    void click(const QModelIndex &index, const QRect &rect, const QPoint &position) override
    {
        if (connectRect(rect, index).contains(position))
            m_connectWanted(index.row());
    }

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
        const QRect button = connectRect(rect, index);
        const bool hasPill = !status.isEmpty() && hasRoomForStatus(rect) && button.isNull();
        const int glyph = tone != Tone::Neutral ? metrics::iconSize : 0;
        const int mark = hasPill ? pillWidth(status, false) : std::max(button.width(), glyph);
        const QRect markRect = rect.adjusted(rect.width() - mark - space::tiny, 0, 0, 0);
        const QRect first(rect.left(), rect.center().y() - line + 1, rect.width() - mark - space::control, line);
        paintText(painter, first, title, {fonts::strong(), colors.text});
        if (!hasPill && (tone == Tone::Attention || tone == Tone::Error))
            paintText(painter, first.translated(0, line), status, {fonts::secondary(), colors[tone].text});
        else
            paintText(painter, first.translated(0, line), index.data(AgentListModel::SummaryRole).toString(),
                      {fonts::secondary(), colors.muted});
        if (hasPill) {
            paintPill(painter, markRect, status, {}, colors[tone]);
        } else if (!button.isNull()) {
            paintPanel(painter, button, metrics::controlRadius, colors.button);
            paintText(painter, button, connectTitle(), {fonts::body(), colors.text, Qt::AlignHCenter});
        } else if (glyph > 0) {
            paintIcon(painter, leadingSquare(markRect, glyph), tone == Tone::Good ? "check" : "alert",
                      colors[tone].text);
        }
    }

    std::function<void(int)> m_connectWanted;
};

} // namespace

TableView *agentList(AgentListModel *model, std::function<void(int)> connectWanted)
{
    auto *list =
        new TableView("agentList", AgentListModel::tr("Agents"), model, metrics::controlHeight() + space::page);
    new AgentRowDelegate(*list, std::move(connectWanted));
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
