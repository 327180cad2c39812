#pragma once

#include <QWidget>

namespace patchbay {

/// Greys its parent while it shows, and lets clicks through. A graphics effect would not grey a table reliably.
class DisabledOverlay : public QWidget
{
    Q_OBJECT

public:
    explicit DisabledOverlay(QWidget *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace patchbay
