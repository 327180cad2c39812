#include "ui/servers/serverdelegate.h"

#include "models/common/format.h"
#include "models/servers/servertablemodel.h"
#include "ui/theme/metrics.h"

#include <QPainter>

namespace patchbay {
namespace {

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

/// Where the remedy is painted, and clicked.
QRect remedyRect(const QRect &cell, const QString &remedy)
{
    QRect button = leadingSquare(cell, std::min(metrics::controlHeight() - space::tiny, cell.height() - space::tiny));
    button.setWidth(std::min(cell.width(), QFontMetrics(fonts::body()).horizontalAdvance(remedy) + 2 * space::medium));
    button.moveRight(cell.right());
    return button;
}

/// The name and what follows it on its line, as far as there is room. Returns the room that is left.
QRect paintServerName(QPainter &painter, QRect line, const ServerView &view, bool isCompact, const Colors &colors)
{
    const ServerStatus &status = view.status;
    const auto advance = [&line](int width) { line.setLeft(line.left() + width); };
    advance(paintText(painter, line, status.name, {fonts::strong(), status.enabled ? colors.text : colors.muted})
            + space::control);

    QList<std::pair<QString, Tone>> badges;
    if (const int warnings = int(ServerTableModel::warnings(view).size()); warnings > 0)
        badges.append({ServerDelegate::tr("%n warning(s)", nullptr, warnings), Tone::Attention});
    for (const Message &badge : status.badges)
        badges.append({badge.toString(), Tone::Neutral});
    for (const auto &[text, tone] : std::as_const(badges)) {
        if (badgeWidth(text) > line.width())
            return line;
        // A translucent fill shows on a selected row too.
        paintBadge(painter, line, text,
                   tone == Tone::Neutral ? ToneColors{colors[tone].text, colors.button} : colors[tone]);
        advance(badgeWidth(text) + space::tiny);
    }
    if (isCompact && status.error) // The cause needs the room.
        return line;
    if (const QString detail = Format::stateDetail(status);
        !detail.isEmpty() && line.width() > 2 * badgeWidth(detail) / 3)
        advance(paintText(painter, line, detail, {fonts::secondary(), colors.muted}) + space::control);
    return line;
}

} // namespace

int ServerDelegate::rowHeight(bool compact)
{
    return compact ? metrics::pillHeight() + space::tiny
                   : QFontMetrics(fonts::strong()).height() + QFontMetrics(fonts::secondary()).height() + space::section
                         + space::tiny;
}

QList<TableView::ColumnPlan> ServerDelegate::columnPlans()
{
    const QFontMetrics metrics(fonts::body());
    const auto fitting = [&](const QString &sample) { return metrics.horizontalAdvance(sample) + 2 * space::control; };
    return {{space::page + switchSize.width() + space::control},
            {0},
            {pillWidth(Format::state(ServerState::NeedsSignIn), true) + 2 * space::control},
            {fitting("8,888 / 8,888+")},
            {fitting("8,888 ms") + space::control, 70 * metrics.height()},
            {fitting(Format::tr("Retry now")) + 2 * space::medium},
            {space::control + metrics::iconSize + space::page}};
}

void ServerDelegate::paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index,
                               const Colors &colors) const
{
    const auto view = index.data(ServerTableModel::ViewRole).value<ServerView>();
    const ServerStatus &status = view.status;
    const QString text = index.data().toString();
    const int column = index.column();
    if (column == ServerTableModel::SwitchColumn) {
        paintSwitchCell(painter, rect, index, colors);
    } else if (column == ServerTableModel::ServerColumn) {
        paintServer(painter, rect, index, colors);
    } else if (column == ServerTableModel::StatusColumn) {
        const bool isSigningIn =
            index.data(ServerTableModel::SigningInRole).toBool() && status.state != ServerState::Connected;
        const ServerState look = isSigningIn ? ServerState::Starting : status.state;
        paintPill(painter, rect, text, iconOf(look), colors[toneOf(look)]);
    } else if (column == ServerTableModel::ToolsColumn && status.tools.isKnown()) {
        paintTools(painter, rect, view, colors);
    } else if (column == ServerTableModel::CostColumn && status.remedy() != Remedy::None) {
        paintPanel(painter, remedyRect(rect, text), metrics::controlRadius, colors.button);
        paintText(painter, remedyRect(rect, text), text, {fonts::body(), colors.text, Qt::AlignHCenter});
    } else if (column == ServerTableModel::MenuColumn) {
        paintIcon(painter, leadingSquare(rect, metrics::iconSize), "more", colors.muted);
    } else {
        paintText(painter, rect, text,
                  {fonts::body(), status.state == ServerState::Connected ? colors.text : colors.muted, Qt::AlignRight});
    }
}

void ServerDelegate::paintServer(QPainter &painter, QRect rect, const QModelIndex &index, const Colors &colors) const
{
    const auto view = index.data(ServerTableModel::ViewRole).value<ServerView>();
    const ServerStatus &status = view.status;
    if (m_isCompact) {
        rect = paintServerName(painter, rect, view, m_isCompact, colors);
    } else {
        paintAvatar(painter, leadingSquare(rect, metrics::controlHeight()), status.name, colors);
        rect.adjust(metrics::controlHeight() + space::medium, space::control, 0, 0);
        rect.setHeight(QFontMetrics(fonts::strong()).height() + 2);
        paintServerName(painter, rect, view, m_isCompact, colors);
        rect.translate(0, rect.height());
    }

    if (const QString purpose = index.data(ServerTableModel::PurposeRole).toString(); !purpose.isEmpty()) {
        paintText(painter, rect, purpose, {fonts::secondary(), colors.muted});
        return;
    }
    const TextStyle target{fonts::fixed(), colors.muted, Qt::AlignLeft,
                           status.startupOutput.isEmpty() ? Qt::ElideMiddle : Qt::ElideRight};
    const TextStyle cause{fonts::secondary(), colors[status.error ? toneOf(status.state) : Tone::Attention].text};
    const QString line = index.data(ServerTableModel::SecondLineRole).toString();
    if (index.data(ServerTableModel::SigningInRole).toBool())
        paintText(painter, rect, line, {fonts::secondary(), colors.muted});
    else
        paintText(painter, rect, line, status.remedy() == Remedy::None ? target : cause);
}

void ServerDelegate::click(const QModelIndex &index, const QRect &rect, const QPoint &position)
{
    const bool hasRemedy = index.data(ServerTableModel::ViewRole).value<ServerView>().status.remedy() != Remedy::None;
    if (index.column() == ServerTableModel::MenuColumn)
        emit menuClicked(rect.bottomLeft());
    else if (index.column() == ServerTableModel::CostColumn && hasRemedy
             && remedyRect(rect, index.data().toString()).contains(position))
        emit remedyClicked();
    else
        RowDelegate::click(index, rect, position);
}

} // namespace patchbay
