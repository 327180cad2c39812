#include "ui/widgets/labels.h"

#include "models/common/format.h"
#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QPainter>

namespace patchbay {

namespace {

QString labelOf(StepMark::State state)
{
    switch (state) {
    case StepMark::State::Ahead:
        return StepMark::tr("Not started");
    case StepMark::State::UnderWay:
        return StepMark::tr("In progress");
    case StepMark::State::Passed:
        return StepMark::tr("Passed");
    case StepMark::State::Failed:
        return StepMark::tr("Failed");
    case StepMark::State::Doubtful:
        return StepMark::tr("Warning");
    }
    return {};
}

} // namespace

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

StepMark::StepMark(State state)
    : m_state(state)
{
    setFixedSize(metrics::iconSize, std::max(metrics::iconSize, fontMetrics().height()));
    setState(state);
}

void StepMark::setState(State state)
{
    m_state = state;
    setAccessibleName(labelOf(state));
    update();
}

void StepMark::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    const QRect square = leadingSquare(rect(), 14);
    switch (m_state) {
    case State::Ahead:
        paintPanel(painter, square.adjusted(4, 4, -4, -4), 3, colors.outline);
        break;
    case State::UnderWay:
        paintIcon(painter, square, "clock", colors[Tone::Busy].text);
        break;
    case State::Passed:
        paintIcon(painter, square, "check", colors[Tone::Good].text);
        break;
    case State::Doubtful:
        paintIcon(painter, square, "alert", colors[Tone::Attention].text);
        break;
    case State::Failed:
        paintIcon(painter, square, "close", colors[Tone::Error].text);
        break;
    }
}

} // namespace patchbay
