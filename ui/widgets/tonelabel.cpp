#include "ui/widgets/tonelabel.h"

#include "ui/widgets/controls.h"

#include <QEvent>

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

} // namespace patchbay
