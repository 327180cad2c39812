#include "ui/shell/toast.h"

#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QEvent>

namespace patchbay {

Toast::Toast(QAction *undo, QWidget *area, QWidget *parent)
    : Banner("toast")
    , m_area(area)
    , m_undo(actionButton(undo))
{
    setParent(parent);
    hide();
    area->installEventFilter(this);
    QPushButton *dismiss = pushButton("dismiss", {});
    dismiss->setIcon(themedIcon("close"));
    dismiss->setFlat(true);
    dismiss->setFixedWidth(metrics::controlHeight());
    dismiss->setAccessibleName(tr("Dismiss"));
    addButton(m_undo);
    addButton(dismiss);
    m_lifetime.setSingleShot(true);
    m_lifetime.setInterval(std::chrono::seconds(6));
    connect(&m_lifetime, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
}

void Toast::setClearance(int height)
{
    m_clearance = height;
    if (isVisible())
        place();
}

void Toast::confirm(const QString &message, bool offersUndo)
{
    present(Tone::Neutral, message, offersUndo);
    m_lifetime.start();
}

void Toast::showError(const QString &message, Tone tone)
{
    present(tone, message, false);
    m_lifetime.stop();
}

void Toast::present(Tone tone, const QString &message, bool offersUndo)
{
    m_undo->setVisible(offersUndo);
    setMessage(tone, message);
    place();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::place()
{
    constexpr int besideText = 180;
    const QRect area(m_area->mapTo(parentWidget(), QPoint()), m_area->size() - QSize(0, m_clearance));
    const int width = std::min({fontMetrics().horizontalAdvance(message()) + besideText, area.width() * 55 / 100});
    layout()->invalidate();
    const int height = layout()->totalHeightForWidth(width);
    setGeometry(area.left() + space::page, area.bottom() - space::section - height, width, height);
}

bool Toast::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return Banner::eventFilter(watched, event);
}

} // namespace patchbay
