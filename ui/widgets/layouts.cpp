#include "ui/widgets/layouts.h"

#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QWidget>

namespace patchbay {

namespace {

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing,
                const QMargins &margins)
{
    auto *layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem &item : items) {
        if (const auto *widget = std::get_if<QWidget *>(&item))
            layout->addWidget(*widget);
        else if (const auto *inner = std::get_if<QLayout *>(&item))
            layout->addLayout(*inner);
        else if (const auto *wide = std::get_if<Wide>(&item))
            layout->addWidget(wide->widget, 100);
        else
            layout->addStretch(1);
    }
    return layout;
}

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
    } else if (!widget->layout() && widget->focusPolicy() == Qt::NoFocus) {
        for (QAbstractButton *button : widget->findChildren<QAbstractButton *>(Qt::FindDirectChildrenOnly))
            collect(button, stops);
    } else {
        collect(widget->layout(), stops);
    }
}

} // namespace

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing, const QMargins &margins)
{
    return box(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing, const QMargins &margins)
{
    return box(QBoxLayout::TopToBottom, items, spacing, margins);
}

QLayout *form(std::initializer_list<std::pair<QString, QWidget *>> fields)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::section);
    grid->setVerticalSpacing(space::control);
    for (int line = 0; const auto &[caption, field] : fields) {
        QLabel *label = plainLabel(caption);
        label->setBuddy(field);
        grid->addWidget(label, line, 0);
        grid->addWidget(field, line++, 1);
    }
    return grid;
}

QWidget *widgetWith(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QLayout *pageHeader(const QString &title, QWidget *countLine, std::initializer_list<LayoutItem> controls)
{
    QBoxLayout *header = row({}, space::section, {space::page, space::section, space::page, space::control});
    header->addLayout(column({plainLabel(title, fonts::title()), countLine}, 2), 1);
    header->addLayout(row(controls));
    return header;
}

QLayout *settingRow(const QString &title, const QString &help, QWidget *control)
{
    QLabel *name = paragraph(plainLabel(title, fonts::strong()));
    name->setBuddy(control);
    control->setAccessibleDescription(help);
    return row({Wide{widgetWith(column({name, paragraph(mutedLabel(help))}, 0))}, control}, space::section,
               {space::page, space::control, space::page, space::control});
}

QWidget *sideBySide(QWidget *table, QWidget *details, int detailsShare)
{
    auto *splitter = new QSplitter;
    splitter->addWidget(table);
    splitter->addWidget(details);
    splitter->setCollapsible(0, false);
    splitter->setSizes({100 * (100 - detailsShare), 100 * detailsShare});
    return splitter;
}

QScrollArea *scroller(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QScrollArea *scrollerUpTo(QWidget *content, int maxHeight)
{
    QScrollArea *area = scroller(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedHeight(std::min(content->sizeHint().height(), maxHeight));
    return area;
}

void tabInLayoutOrder(QWidget *root)
{
    QWidgetList stops;
    collect(root, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

FlowLayout::FlowLayout(QWidget *parent)
    : QLayout(parent)
{
    setContentsMargins({});
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QSize FlowLayout::sizeHint() const
{
    return {0, metrics::controlHeight()};
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &area, bool move) const
{
    const int lineHeight = metrics::controlHeight();
    QPoint next;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        const bool expands = item->expandingDirections().testFlag(Qt::Horizontal);
        const int needed = std::min(area.width(), (expands ? item->minimumSize() : item->sizeHint()).width());
        if (next.x() > 0 && next.x() + needed > area.width())
            next = {0, next.y() + lineHeight + space::control};
        const int width = expands ? std::min(item->maximumSize().width(), area.width() - next.x()) : needed;
        if (move)
            item->setGeometry({area.topLeft() + next, QSize(width, lineHeight)});
        next.rx() += width + space::control;
    }
    return next.y() + lineHeight;
}

} // namespace patchbay
