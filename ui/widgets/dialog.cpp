#include "ui/widgets/dialog.h"

#include "ui/theme/painting.h"
#include "ui/widgets/taborder.h"

#include <QPainter>

namespace patchbay {

Dialog::Dialog(const QString &name, const QString &title, QWidget *parent)
    : QDialog(parent)
{
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setContentsMargins(1, 1, 1, 1);
}

void Dialog::showEvent(QShowEvent *event)
{
    tabInLayoutOrder(this);
    QDialog::showEvent(event);
}

void Dialog::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(Colors::of(palette()).outline);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace patchbay
