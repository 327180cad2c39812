#include "ui/widgets/banner.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPainter>

namespace patchbay {

Banner::Banner(const QString &name, const QMargins &outside)
    : m_outside(outside)
    , m_message(new ToneLabel(m_tone, fonts::body()))
    , m_detail(new ToneLabel(m_tone, fonts::fixed()))
    , m_buttons(row({}))
{
    setObjectName(name);
    m_detail->setWordWrap(false);
    m_message->setMinimumHeight(metrics::controlHeight());
    const QMargins inside(2 * space::medium + metrics::iconSize, space::control, space::control, space::control);
    setLayout(row({Wide{widgetWith(column({m_message, m_detail}, space::tiny))}, column({m_buttons, Stretch()}, 0)},
                  space::medium, inside + outside));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

Banner::Banner(const QString &name, Strip)
    : Banner(name)
{
    m_isStrip = true;
    layout()->setContentsMargins(space::page + metrics::iconSize + space::control, 0, space::control, 0);
}

void Banner::setMessage(Tone tone, const QString &message, const QString &detail)
{
    constexpr qsizetype detailLines = 4;
    constexpr qsizetype maxMessageLength = 700;
    m_tone = tone;
    QStringList lines = detail.split(u'\n', Qt::SkipEmptyParts);
    lines = lines.last(std::min(lines.size(), detailLines));
    for (QString &line : lines)
        line = excerpt(line, 200);
    m_message->setMessage(message.size() > maxMessageLength ? excerpt(message, maxMessageLength) : message);
    m_detail->setMessage(lines.size() == 1 && message.contains(lines.first()) ? QString() : lines.join(u'\n'));
    m_message->setTone(tone);
    m_detail->setTone(tone);
    setAccessibleName(message);
    setVisible(!message.isEmpty());
    update();
}

void Banner::addButton(QPushButton *button)
{
    m_buttons->addWidget(button);
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const ToneColors &colors = Colors::of(palette())[m_tone];
    const QRect panel = rect() - m_outside;
    paintPanel(painter, panel, m_isStrip ? 0 : metrics::panelRadius, colors.fill);
    const QRect firstLine(panel.left() + (m_isStrip ? space::page : space::medium), layout()->contentsMargins().top(),
                          metrics::iconSize, metrics::controlHeight());
    const char *icon = m_tone == Tone::Good                                 ? "check"
                       : m_tone == Tone::Error || m_tone == Tone::Attention ? "alert"
                                                                            : "info";
    paintIcon(painter, leadingSquare(firstLine, metrics::iconSize), icon, colors.text);
}

} // namespace patchbay
