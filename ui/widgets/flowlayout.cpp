#include "ui/widgets/flowlayout.h"

#include "ui/theme/metrics.h"

#include <QWidget>

namespace patchbay {

FlowLayout::FlowLayout(QWidget *parent)
    : QLayout(parent)
{
    setContentsMargins({});
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

void FlowLayout::insertWidget(int index, QWidget *widget)
{
    addWidget(widget);
    m_items.move(m_items.size() - 1, index);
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
