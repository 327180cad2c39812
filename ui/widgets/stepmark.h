#pragma once

#include <QWidget>

namespace patchbay {

/// The glyph before a step of a probe or a sign-in, or before a finding.
class StepMark final : public QWidget
{
    Q_OBJECT
public:
    enum class State { Ahead, UnderWay, Passed, Failed, Doubtful };

    explicit StepMark(State state);
    void setState(State state);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    State m_state;
};

} // namespace patchbay
