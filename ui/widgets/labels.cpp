#include "ui/widgets/labels.h"

#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QPainter>

namespace patchbay {

ToneLabel::ToneLabel(Tone tone, const QFont &font)
    : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setFont(font);
    paragraph(this);
    setTone(tone);
    hide();
}

void ToneLabel::setTone(Tone tone)
{
    m_tone = tone;
    const QColor color = Colors::of(palette())[tone].text;
    if (palette().color(QPalette::WindowText) == color)
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, color);
    setPalette(own);
}

void ToneLabel::setMessage(const QString &text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

void ToneLabel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setTone(m_tone);
    QLabel::changeEvent(event);
}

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
        setToolTip(Format::plainToolTip(sizeHint().width() > width() ? text() : QString()));
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintText(painter, rect(), text(), {font(), palette().color(foregroundRole()), Qt::AlignLeft, m_elision});
}

} // namespace patchbay
