#pragma once

#include "ui/theme/colors.h"

#include <QLabel>

namespace patchbay {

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

} // namespace patchbay
