#include "ui/servers/serverdelegate.h"

#include "models/common/format.h"
#include "models/servers/servertablemodel.h"
#include "ui/theme/metrics.h"

#include <QPainter>

namespace patchbay {
namespace {

constexpr QSize costBar(56, 6);

QString iconOf(ServerState state)
{
    constexpr std::array iconOfTone{"check", "clock", "key", "close", "power"};
    return state == ServerState::Invalid ? "alert" : iconOfTone.at(size_t(toneOf(state)));
}

void paintTools(QPainter &painter, const QRect &rect, const ServerView &view, const Colors &colors)
{
    const QString total = " / " + Format::number(view.totals.ownTools) + (view.status.tools.partial ? "+" : "");
    const int taken = paintText(painter, rect, total, {fonts::body(), colors.muted, Qt::AlignRight});
    const QColor color = view.status.state == ServerState::Connected ? colors.text : colors.muted;
    paintText(painter, rect.adjusted(0, 0, -taken, 0), Format::number(view.totals.ownExposed),
              {fonts::body(), color, Qt::AlignRight});
}

void paintCost(QPainter &painter, const QRect &rect, const QModelIndex &index, const QColor &textColor,
               const Colors &colors)
{
    QRect bar(QPoint(rect.right() + 1 - costBar.width(), rect.center().y() - costBar.height() / 2 + 1), costBar);
    paintText(painter, rect.adjusted(0, 0, -costBar.width() - space::control, 0), index.data().toString(),
              {fonts::body(), textColor, Qt::AlignRight});
    paintPanel(painter, bar, bar.height() / 2, colors.line);
    if (const double share = index.data(ServerTableModel::CostShareRole).toDouble(); share > 0) {
        bar.setWidth(std::max(bar.height(), int(bar.width() * share)));
        paintPanel(painter, bar, bar.height() / 2, colors.accent);
    }
}

} // namespace

int ServerDelegate::rowHeight()
{
    return QFontMetrics(fonts::strong()).height() + QFontMetrics(fonts::secondary()).height() + space::section
           + space::tiny;
}

QList<TableView::ColumnPlan> ServerDelegate::columnPlans()
{
    const QFontMetrics metrics(fonts::body());
    const auto fitting = [&](const QString &sample) { return metrics.horizontalAdvance(sample) + 2 * space::control; };
    const int status = pillWidth(Format::state(ServerState::NeedsSignIn), true) + 2 * space::control;
    const int cost = std::max(fitting("888.8k") + costBar.width() + space::control,
                              fitting(ServerTableModel::tr("Context cost (est.)")) + space::control);
    const int action = fitting(Format::tr("Retry now")) + 2 * space::medium + space::section;
    const int em = metrics.height();
    return {{space::page + switchSize.width() + space::control},
            {0},
            {status},
            {fitting("8,888 / 88,888")},
            {cost, 56 * em},
            {fitting("8,888 ms") + space::control, 64 * em},
            {action}};
}

void ServerDelegate::paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index,
                               const Colors &colors) const
{
    const auto view = index.data(ServerTableModel::ViewRole).value<ServerView>();
    const ServerStatus &status = view.status;
    const QString text = index.data().toString();
    const int column = index.column();
    const QColor figureColor = status.state == ServerState::Connected ? colors.text : colors.muted;
    if (column == ServerTableModel::SwitchColumn) {
        paintSwitchCell(painter, rect, index, colors);
    } else if (column == ServerTableModel::ServerColumn) {
        paintServer(painter, rect, view, colors);
    } else if (column == ServerTableModel::StatusColumn) {
        paintPill(painter, rect, text, iconOf(status.state), colors[toneOf(status.state)]);
    } else if (column == ServerTableModel::ToolsColumn && status.tools.isKnown()) {
        paintTools(painter, rect, view, colors);
    } else if (column == ServerTableModel::CostColumn && status.tools.isKnown()) {
        paintCost(painter, rect, index, figureColor, colors);
    } else if (column != ServerTableModel::ActionColumn) {
        paintText(painter, rect, text, {fonts::body(), figureColor, Qt::AlignRight});
    } else if (const QRect button = actionRect(rect, text); text.isEmpty()) {
        paintIcon(painter,
                  leadingSquare(button.translated((button.width() - metrics::iconSize) / 2, 0), metrics::iconSize),
                  "more", colors.muted);
    } else {
        paintPanel(painter, button, metrics::controlRadius, colors.control, colors.outline);
        paintText(painter, button, text, {fonts::body(), colors.text, Qt::AlignHCenter});
    }
}

void ServerDelegate::paintServer(QPainter &painter, const QRect &rect, const ServerView &view, const Colors &colors)
{
    const ServerStatus &status = view.status;
    QRect line = rect.adjusted(0, space::control, 0, 0);
    line.setHeight(QFontMetrics(fonts::strong()).height() + 2);
    QRect rest = line;
    rest.setLeft(rest.left()
                 + paintText(painter, rest, status.name, {fonts::strong(), status.enabled ? colors.text : colors.muted})
                 + space::control);
    const QString transport = Format::transport(status.transport);
    const QString stateDetail = Format::stateDetail(status);
    rest.setLeft(rest.left()
                 + paintText(painter, rest, stateDetail.isEmpty() ? transport : transport + "  ·  " + stateDetail,
                             {fonts::secondary(), colors.muted})
                 + space::control);
    if (const QStringList warnings = ServerTableModel::warnings(view);
        !warnings.isEmpty() && rest.width() > metrics::iconSize) {
        const QColor color = colors[Tone::Attention].text;
        paintIcon(painter, leadingSquare(rest, 12), "alert", color);
        paintText(painter, rest.adjusted(metrics::iconSize, 0, 0, 0),
                  tr("%n warning(s)", nullptr, int(warnings.size())), {fonts::secondary(), color});
    }

    line.translate(0, line.height());
    const TextStyle target{fonts::fixed(), colors.muted, Qt::AlignLeft,
                           status.startupOutput.isEmpty() ? Qt::ElideMiddle : Qt::ElideRight};
    const TextStyle cause{fonts::secondary(), colors[status.error ? toneOf(status.state) : Tone::Attention].text};
    paintText(painter, line, ServerTableModel::secondLine(status), status.remedy() == Remedy::None ? target : cause);
}

QRect ServerDelegate::actionRect(const QRect &rect, const QString &remedy)
{
    QRect button = leadingSquare(rect, metrics::controlHeight() - space::tiny);
    if (!remedy.isEmpty())
        button.setWidth(rect.width());
    button.moveRight(rect.right());
    return button;
}

void ServerDelegate::click(const QModelIndex &index, const QRect &rect, const QPoint &position)
{
    const QString remedy = index.data().toString();
    if (index.column() != ServerTableModel::ActionColumn || !actionRect(rect, remedy).contains(position))
        RowDelegate::click(index, rect, position);
    else if (remedy.isEmpty())
        emit menuClicked(actionRect(rect, remedy).bottomLeft());
    else
        emit remedyClicked();
}

} // namespace patchbay
