#include "ui/widgets/dialog.h"

#include "ui/theme/flatstyle.h"
#include "ui/theme/painting.h"
#include "ui/widgets/layouts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace patchbay {

Dialog::Dialog(const QString &name, const QString &title, QWidget *parent)
    : QDialog(parent)
{
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setContentsMargins(1, 1, 1, 1);
}

Dialog::~Dialog()
{
    // QDialog's destructor hides it, which moves the focus. No signal of that may reach the subclass, which is gone.
    qApp->disconnect(this);
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

QPushButton *Dialog::layOut(const QString &sentence, std::initializer_list<LayoutItem> content, QPushButton *primary)
{
    QPushButton *cancel = pushButton("cancel", tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    QLabel *explanation = paragraph(mutedLabel(sentence));
    explanation->setMinimumWidth(34 * fontMetrics().height());
    setLayout(column({column({paragraph(plainLabel(windowTitle(), fonts::heading())), explanation}),
                      column(content, space::medium), row({Stretch(), cancel, primary})},
                     space::section, {space::page, space::page, space::page, space::page}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    FlatStyle::makePrimary(primary);
    primary->setDefault(true);
    cancel->setAutoDefault(true);
    return cancel;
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
