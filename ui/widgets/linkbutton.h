#pragma once

#include <QPushButton>

namespace patchbay {

/// A button that is only its text, in the accent colour, for a step aside from the main one.
class LinkButton : public QPushButton
{
    Q_OBJECT

public:
    LinkButton(const QString &name, const QString &text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace patchbay
