#pragma once

#include "core/api/hostmanager.h"
#include "ui/widgets/dialogs.h"

class QLineEdit;

namespace patchbay {

class Banner;

/// Takes the link that a program printed on another machine, and relays its callback. Closing it ends the relay.
class RelayDialog : public Dialog
{
    Q_OBJECT

public:
    RelayDialog(HostManager &hostManager, const QString &destination, QWidget *parent);

private:
    void start();
    void onPrompt(const SignInPrompt &prompt);
    void onFinished(const Result<Message> &outcome);
    void setRunning(bool running);

    HostManager &m_hostManager;
    QLineEdit *m_destination;
    QLineEdit *m_link;
    Banner *m_state;
    QPushButton *m_start;
    QPushButton *m_close;
    QWidget *m_browserRow;
    QString m_linkToOpen;
    RelaySession *m_session = nullptr;
};

} // namespace patchbay
