#pragma once

#include "core/api/host.h"
#include "ui/theme/colors.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace patchbay {

class Banner;

/// The strip under the pages. It says what the last action did, and otherwise which file edits go to. Its room is
/// always there, so a message neither covers nor moves anything. A confirmation leaves by itself; an error stays until
/// it is dismissed.
class StatusBar : public QWidget
{
    Q_OBJECT

public:
    /// `offers` are the actions that a confirmation may offer.
    StatusBar(const Host &host, const QList<QAction *> &offers);

    void confirm(const QString &message, const QAction *offer = nullptr);
    void showError(const QString &message, Tone tone = Tone::Error);

private:
    void present(Tone tone, const QString &message, const QAction *offer);

    QWidget *m_idle;
    Banner *m_message;
    QHash<const QAction *, QPushButton *> m_offers;
    QTimer m_lifetime;
};

} // namespace patchbay
