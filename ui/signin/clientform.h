#pragma once

#include "core/api/commands/signincommands.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace patchbay {

class ToneLabel;

/// Asks for what a provider needs to know Patchbay by: a client that the user has registered, or a client name.
class ClientForm : public QWidget
{
    Q_OBJECT
public:
    ClientForm();

    /// `fix` is EnterClient or EnterClientName.
    void ask(SignInFix fix, const QString &callback);

signals:
    void submitted(patchbay::SignInFix fix, const patchbay::OAuthChange &change);

private:
    void submit();

    SignInFix m_fix = SignInFix::EnterClient;
    QLabel *m_callback;
    QLineEdit *m_id;
    QLineEdit *m_secret;
    QLineEdit *m_name;
    QWidget *m_clientRows;
    QWidget *m_nameRow;
    ToneLabel *m_fault;
};

} // namespace patchbay
