#pragma once

#include "core/api/hostmanager.h"
#include "ui/widgets/dialogs.h"

class QProgressBar;

namespace patchbay {

class Banner;

/// Looks at a remote host, asks, and copies patchbay-cli there. It is accepted once that is in place.
class CliCopyDialog : public Dialog
{
    Q_OBJECT

public:
    CliCopyDialog(HostManager &hostManager, const QString &destination, QWidget *parent);

private:
    void checkHost();
    void copy();
    void onFinished(const Status &outcome);

    HostManager &m_hostManager;
    QString m_destination;
    CliCopySession *m_session = nullptr; ///< Null after a failure.
    Banner *m_state;
    QProgressBar *m_progress;
    QPushButton *m_copy;
};

} // namespace patchbay
