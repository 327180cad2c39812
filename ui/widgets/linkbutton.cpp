#include "ui/widgets/linkbutton.h"

#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace patchbay {

LinkButton::LinkButton(const QString &name, const QString &text)
    : QPushButton(text)
{
    setObjectName(name);
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize LinkButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + space::control, std::max(space::page, fontMetrics().height())};
}

void LinkButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    QFont textFont = font();
    textFont.setUnderline(underMouse() && isEnabled());
    // Flush with the labels above it, unless the ring needs the room.
    paintText(painter, rect(), text(),
              {textFont, isEnabled() ? colors.accent : colors.disabled, hasFocus() ? Qt::AlignHCenter : Qt::AlignLeft});
    if (hasFocus())
        paintFocusRing(painter, rect(), metrics::controlRadius, colors);
}

} // namespace patchbay
