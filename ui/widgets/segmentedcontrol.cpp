#include "ui/widgets/segmentedcontrol.h"

#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QButtonGroup>
#include <QPainter>
#include <QRadioButton>

namespace patchbay {

namespace {

constexpr int segmentInset = 2;

QFont chosenSegmentFont()
{
    QFont font = fonts::secondary();
    font.setWeight(QFont::DemiBold);
    return font;
}

int segmentWidth(const QString &title)
{
    return QFontMetrics(chosenSegmentFont()).horizontalAdvance(title) + 2 * space::control + space::tiny;
}

/// Takes the clicks, the keys and the focus. Its parent paints it.
class SegmentButton final : public QRadioButton
{
public:
    using QRadioButton::QRadioButton;

private:
    bool hitButton(const QPoint &) const override { return true; }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (hasFocus())
            paintFocusRing(painter, rect(), metrics::controlRadius, Colors::of(palette()));
    }
};

} // namespace

Segments::Segments(QStringList titles, const QRect &room)
    : m_titles(std::move(titles))
{
    const QSize size = sizeFor(m_titles);
    QPoint corner(room.right() + 1 - size.width() + segmentInset,
                  room.top() + (room.height() - size.height()) / 2 + segmentInset);
    for (const QString &title : std::as_const(m_titles)) {
        m_rects.append({corner, QSize(segmentWidth(title), size.height() - 2 * segmentInset)});
        corner.rx() += m_rects.last().width();
    }
}

QSize Segments::sizeFor(const QStringList &titles)
{
    int width = 2 * segmentInset;
    for (const QString &title : titles)
        width += segmentWidth(title);
    return {width, metrics::controlHeight() - space::tiny};
}

int Segments::indexAt(const QPoint &position) const
{
    const auto found = std::ranges::find_if(
        m_rects, [&](const QRect &rect) { return position.x() >= rect.left() && position.x() <= rect.right(); });
    return found == m_rects.end() ? -1 : int(found - m_rects.begin());
}

void Segments::paint(QPainter &painter, int current, const Colors &colors) const
{
    const QMargins inset(segmentInset, segmentInset, segmentInset, segmentInset);
    paintPanel(painter, m_rects.first().united(m_rects.last()) + inset, metrics::controlRadius,
               colors[Tone::Neutral].fill);
    for (int i = 0; i < m_rects.size(); ++i) {
        if (i == current)
            paintPanel(painter, m_rects[i], metrics::controlRadius - 1, colors.control, colors.outline);
        paintText(painter, m_rects[i], m_titles[i],
                  i == current ? TextStyle{chosenSegmentFont(), colors.text, Qt::AlignHCenter}
                               : TextStyle{fonts::secondary(), colors[Tone::Neutral].text, Qt::AlignHCenter});
    }
}

SegmentedControl::SegmentedControl(const QString &name, const QString &accessibleName, const QStringList &titles)
    : m_segments(titles, {QPoint(), Segments::sizeFor(titles)})
    , m_buttons(new QButtonGroup(this))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFixedSize(Segments::sizeFor(titles));
    for (int i = 0; i < titles.size(); ++i) {
        auto *button = new SegmentButton(titles[i], this);
        button->setObjectName(name + QString::number(i));
        button->setFocusPolicy(Qt::TabFocus);
        button->setGeometry(m_segments.rectOf(i));
        m_buttons->addButton(button, i);
    }
    connect(m_buttons, &QButtonGroup::idToggled, this, qOverload<>(&QWidget::update));
    connect(m_buttons, &QButtonGroup::idClicked, this, &SegmentedControl::chosen);
}

void SegmentedControl::setCurrent(int index)
{
    m_buttons->setExclusive(index >= 0);
    if (QAbstractButton *button = index >= 0 ? m_buttons->button(index) : m_buttons->checkedButton())
        button->setChecked(index >= 0);
    m_buttons->setExclusive(true);
}

void SegmentedControl::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_segments.paint(painter, m_buttons->checkedId(), Colors::of(palette()));
}

} // namespace patchbay
