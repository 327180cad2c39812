#include "ui/widgets/disabledoverlay.h"

#include "ui/theme/colors.h"

#include <QEvent>
#include <QPainter>

namespace patchbay {

DisabledOverlay::DisabledOverlay(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("veil");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    parent->installEventFilter(this);
    hide();
}

bool DisabledOverlay::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return QWidget::eventFilter(watched, event);
}

void DisabledOverlay::paintEvent(QPaintEvent *)
{
    QColor tint = Colors::of(palette()).page;
    tint.setAlphaF(0.5F);
    QPainter(this).fillRect(rect(), tint);
}

} // namespace patchbay
