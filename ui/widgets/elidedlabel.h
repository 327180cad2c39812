#pragma once

#include <QLabel>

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

} // namespace patchbay
