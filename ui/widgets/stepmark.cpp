#include "ui/widgets/stepmark.h"

#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace patchbay {

namespace {

QString labelOf(StepMark::State state)
{
    switch (state) {
    case StepMark::State::Ahead:
        return StepMark::tr("Not yet");
    case StepMark::State::UnderWay:
        return StepMark::tr("Under way");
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
