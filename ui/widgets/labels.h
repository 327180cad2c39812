#pragma once

#include "ui/theme/colors.h"

#include <QLabel>
#include <QWidget>

namespace patchbay {

/// One line of plain text that gives way when room is short. The whole text is in its tooltip.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    ElidedLabel(const QFont &font, QPalette::ColorRole role, Qt::TextElideMode elision = Qt::ElideRight);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Qt::TextElideMode m_elision;
};

/// Plain, wrapping text in a status colour that follows the theme. It is hidden while it has no text.
class ToneLabel : public QLabel
{
    Q_OBJECT

public:
    ToneLabel(Tone tone, const QFont &font);

    void setTone(Tone tone);
    void setMessage(const QString &text);

protected:
    void changeEvent(QEvent *event) override;

private:
    Tone m_tone;
};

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
