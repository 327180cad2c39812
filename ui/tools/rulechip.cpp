#include "ui/tools/rulechip.h"

#include "models/common/format.h"
#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QKeyEvent>
#include <QPainter>

namespace patchbay {
namespace {
constexpr int crossWidth = 24;
constexpr int longestText = 220;
} // namespace

RuleChip::RuleChip(RuleListModel::Rule rule)
    : m_rule(std::move(rule))
{
    setObjectName("rule:" + m_rule.text);
    setAccessibleName(tr("Rule %1, %2").arg(m_rule.text, RuleListModel::remark(m_rule)));
    setAccessibleDescription(tr("Space edits it, and Delete removes it."));
    setToolTip(Wording::plainToolTip(m_rule.text + u'\n' + RuleListModel::explanation(m_rule)));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

int RuleChip::remarkWidth() const
{
    const QString remark = RuleListModel::remark(m_rule);
    return remark.isEmpty() ? 0 : QFontMetrics(fonts::secondary()).horizontalAdvance(remark) + space::control;
}

QSize RuleChip::sizeHint() const
{
    const int text = std::min(longestText, QFontMetrics(fonts::fixed()).horizontalAdvance(m_rule.text.left(200)) + 2);
    return {space::control + text + remarkWidth() + crossWidth, metrics::controlHeight()};
}

QRect RuleChip::crossRect() const
{
    return {width() - crossWidth, 0, crossWidth, height()};
}

void RuleChip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    const ToneColors &tone = colors[m_rule.isDead() ? Tone::Attention : Tone::Neutral];
    const QRect chip = rect().adjusted(0, 2, 0, -2);
    paintPanel(painter, chip, metrics::controlRadius, tone.fill);
    const QRect inside = chip.adjusted(space::control, 0, -crossWidth, 0);
    QFont font = fonts::fixed();
    font.setStrikeOut(m_rule.idle);
    paintText(painter, inside.adjusted(0, 0, -remarkWidth(), 0), m_rule.text,
              {font, m_rule.isDead() || m_rule.idle ? tone.text : colors.text, Qt::AlignLeft, Qt::ElideMiddle});
    paintText(painter, inside, RuleListModel::remark(m_rule), {fonts::secondary(), tone.text, Qt::AlignRight});
    paintIcon(painter, leadingSquare(crossRect().translated(6, 0), 12), "close", tone.text);
    if (hasFocus())
        paintFocusRing(painter, chip, metrics::controlRadius, colors);
}

void RuleChip::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        emit removeRequested();
    else if (event->key() == Qt::Key_Return)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void RuleChip::mouseReleaseEvent(QMouseEvent *event)
{
    QAbstractButton::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && crossRect().contains(event->position().toPoint()))
        emit removeRequested();
}

} // namespace patchbay
