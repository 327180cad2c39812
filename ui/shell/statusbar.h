#pragma once

#include "ui/widgets/banner.h"

#include <QTimer>

namespace patchbay {

/// Floats at the foot of `area`, at its left, where no page has a button. A confirmation leaves by
/// itself; an error stays until it is dismissed.
class Toast : public Banner
{
    Q_OBJECT

public:
    Toast(QAction *undo, QWidget *area, QWidget *parent);

    /// It stays that far above the foot.
    void setClearance(int height);
    void confirm(const QString &message, bool offersUndo);
    void showError(const QString &message, Tone tone = Tone::Error);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void present(Tone tone, const QString &message, bool offersUndo);
    void place();

    const QWidget *m_area;
    int m_clearance = 0;
    QPushButton *m_undo;
    QTimer m_lifetime;
};

} // namespace patchbay
