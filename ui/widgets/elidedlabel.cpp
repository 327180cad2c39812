#include "ui/widgets/elidedlabel.h"

#include "models/common/format.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace patchbay {

ElidedLabel::ElidedLabel(const QFont &font, QPalette::ColorRole role, Qt::TextElideMode elision)
    : m_elision(elision)
{
    setTextFormat(Qt::PlainText);
    setFont(font);
    setForegroundRole(role);
    setContentsMargins(0, 0, 2, 0); // Room for the rounding of the text's width.
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(Wording::plainToolTip(sizeHint().width() > width() ? text() : QString()));
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintText(painter, rect(), text(), {font(), palette().color(foregroundRole()), Qt::AlignLeft, m_elision});
}

} // namespace patchbay
