#include "ui/activity/activitychart.h"

#include "models/common/format.h"
#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace patchbay {

namespace {

/// The least of 2, 4, 6, 10, 20, 40, 60… that holds the count, so that its half is round too.
qint64 roundTopFor(qint64 count)
{
    for (qint64 magnitude = 1; magnitude < 1'000'000'000'000; magnitude *= 10) {
        for (const qint64 step : {2, 4, 6, 10}) {
            if (count <= step * magnitude)
                return step * magnitude;
        }
    }
    return count;
}

int lineHeight()
{
    return QFontMetrics(fonts::secondary()).height();
}

} // namespace

ActivityChart::ActivityChart(const ActivityModel &model)
    : m_model(model)
{
    setObjectName("activityChart");
    setAccessibleName(tr("Chart of calls and errors over time"));
    setFixedHeight(8 * lineHeight());
    connect(&model, &ActivityModel::fetched, this, qOverload<>(&QWidget::update));
}

QRect ActivityChart::plotRect() const
{
    return rect().adjusted(space::page + 3 * lineHeight(), lineHeight() + space::control, -space::page,
                           -lineHeight() - space::medium);
}

QRect ActivityChart::slotOf(qsizetype period) const
{
    const QRect plot = plotRect();
    const auto edge = [&](qsizetype index) {
        return plot.left() + int(index * plot.width() / m_model.periods().size());
    };
    return {edge(period), plot.top(), edge(period + 1) - edge(period), plot.height()};
}

QString ActivityChart::labelOf(qsizetype period) const
{
    using namespace std::chrono_literals;
    const ReadActivity &scale = m_model.scale();
    const QDateTime start = scale.from.addMSecs(period * scale.period.count());
    return scale.period >= 24h ? QLocale().toString(start.addSecs(7200), tr("d MMM"))
                               : QLocale().toString(start, scale.period > 1h ? "ddd HH:mm" : "HH:mm");
}

bool ActivityChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    for (qsizetype period = 0; period < m_model.periods().size(); ++period) {
        if (const CallTally &tally = m_model.periods()[period]; slotOf(period).contains(help->pos()))
            QToolTip::showText(help->globalPos(), tr("From %1: %2").arg(labelOf(period), Format::tally(tally)), this,
                               slotOf(period));
    }
    return true;
}

void ActivityChart::paintLegend(QPainter &painter) const
{
    const Colors &colors = Colors::of(palette());
    QRect rest(0, 0, plotRect().right(), lineHeight());
    for (const auto &[title, color] :
         {std::pair(tr("Errors"), colors[Tone::Error].text), std::pair(tr("Calls"), colors.accent)}) {
        rest.setRight(rest.right() - paintText(painter, rest, title, {fonts::secondary(), colors.muted, Qt::AlignRight})
                      - space::medium);
        paintPanel(painter, leadingSquare(rest.translated(rest.width(), 0), space::control), 2, color);
        rest.setRight(rest.right() - space::section);
    }
}

void ActivityChart::paintEvent(QPaintEvent *)
{
    const QList<CallTally> &periods = m_model.periods();
    if (periods.isEmpty())
        return;
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    const QRect plot = plotRect();
    const qint64 top = roundTopFor(std::ranges::max(periods, {}, &CallTally::calls).calls);
    const auto heightOf = [&](qint64 count) {
        return count <= 0
                   ? 0
                   : std::clamp(int(double(std::min(count, top)) / double(top) * plot.height()), 2, plot.height());
    };

    for (const qint64 count : {qint64(0), top / 2, top}) {
        const int y = plot.bottom() + 1 - heightOf(count);
        painter.fillRect(plot.left(), y, plot.width(), 1, colors.line);
        paintText(painter, {0, y - lineHeight() / 2, plot.left() - space::control, lineHeight()}, Format::number(count),
                  {fonts::secondary(), colors.muted, Qt::AlignRight});
    }
    const qsizetype labelEvery = std::max<qsizetype>(1, periods.size() / 6);
    for (qsizetype period = 0; period < periods.size(); ++period) {
        const QRect slot = slotOf(period);
        for (const auto &[count, color] : {std::pair(periods[period].calls, colors.accent),
                                           std::pair(periods[period].failures, colors[Tone::Error].text)})
            painter.fillRect(slot.adjusted(1, slot.height() - heightOf(count), -1, 0), color);
        if (period % labelEvery == 0 && periods.size() - period > labelEvery / 2)
            paintText(painter, {slot.left(), plot.bottom() + space::tiny, width(), lineHeight()}, labelOf(period),
                      {fonts::secondary(), colors.muted});
    }
    paintLegend(painter);
}

} // namespace patchbay
