#include "ui/widgets/taborder.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace patchbay {

namespace {

void collect(QWidget *widget, QWidgetList &stops);

void collect(const QLayout *layout, QWidgetList &stops)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        if (QWidget *widget = layout->itemAt(i)->widget())
            collect(widget, stops);
        else
            collect(layout->itemAt(i)->layout(), stops);
    }
}

void collect(QWidget *widget, QWidgetList &stops)
{
    if (widget->focusPolicy() & Qt::TabFocus)
        stops.append(widget);
    if (const auto *splitter = qobject_cast<QSplitter *>(widget)) {
        for (int i = 0; i < splitter->count(); ++i)
            collect(splitter->widget(i), stops);
    } else if (const auto *scroller = qobject_cast<QScrollArea *>(widget)) {
        collect(scroller->widget(), stops);
    } else {
        collect(widget->layout(), stops);
    }
}

} // namespace

void tabInLayoutOrder(QWidget *root)
{
    QWidgetList stops;
    collect(root, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace patchbay
