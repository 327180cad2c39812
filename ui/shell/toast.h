#pragma once

#include "ui/widgets/banner.h"

#include <QTimer>

namespace patchbay {

/// Floats at the foot of its parent, at the left of `area`, where no page has a button. A confirmation leaves by
/// itself; an error stays until it is dismissed.
class Toast : public Banner
{
    Q_OBJECT

public:
    Toast(QAction *undo, const QWidget *area, QWidget *parent);

    void confirm(const QString &message, bool offersUndo);
    void showError(const QString &message, Tone tone = Tone::Error);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void present(Tone tone, const QString &message, bool offersUndo);
    void place();

    const QWidget *m_area;
    QPushButton *m_undo;
    QTimer m_lifetime;
};

} // namespace patchbay
