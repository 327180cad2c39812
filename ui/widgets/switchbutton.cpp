#include "ui/widgets/switchbutton.h"

#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace patchbay {

SwitchButton::SwitchButton(const QString &name, const QString &text)
{
    setObjectName(name);
    setText(text);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize SwitchButton::sizeHint() const
{
    return {switchSize.width() + space::control + fontMetrics().horizontalAdvance(text()) + 3 * space::tiny,
            metrics::controlHeight()};
}

void SwitchButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    const QRect track(QPoint(space::tiny, (height() - switchSize.height()) / 2), switchSize);
    paintSwitch(painter, track, isChecked(), isEnabled(), colors);
    paintText(painter, rect().adjusted(track.right() + space::control, 0, 0, 0), text(),
              {font(), isEnabled() ? colors.text : colors.disabled});
    if (hasFocus())
        paintFocusRing(painter, rect(), metrics::controlRadius, colors);
}

} // namespace patchbay
