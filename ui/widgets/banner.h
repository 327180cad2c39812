#pragma once

#include "ui/theme/colors.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace patchbay {

class ToneLabel;

/// A tinted message that stays until its cause is gone, with raw detail and buttons where there are any.
class Banner : public QWidget
{
    Q_OBJECT

public:
    /// `outside` is the room that it keeps around itself while it shows.
    explicit Banner(const QString &name, const QMargins &outside = {});
    /// A slim one from edge to edge, for the foot of the window.
    struct Strip
    {};
    Banner(const QString &name, Strip);

    /// An empty message hides it. Only the last lines of the detail are shown.
    void setMessage(Tone tone, const QString &message, const QString &detail = {});
    void addButton(QPushButton *button);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QMargins m_outside;
    bool m_isStrip = false;
    Tone m_tone = Tone::Neutral;
    ToneLabel *m_message;
    ToneLabel *m_detail;
    QBoxLayout *m_buttons;
};

} // namespace patchbay
