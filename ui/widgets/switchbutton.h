#pragma once

#include <QAbstractButton>

namespace patchbay {

/// A switch with its label. Tables paint the same switch through paintSwitch().
class SwitchButton : public QAbstractButton
{
    Q_OBJECT

public:
    SwitchButton(const QString &name, const QString &text);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace patchbay
