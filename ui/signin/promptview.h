#pragma once

#include "models/servers/signinstore.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace patchbay {

/// What a sign-in waits for: a browser, with the ways around one that cannot reach the callback, or a device code.
class PromptView : public QWidget
{
    Q_OBJECT
public:
    explicit PromptView(SignInStore &store);

    /// Hides itself if the view has no prompt.
    void present(const SignInView &view);

private:
    void showTimeLeft();
    void submitPaste();

    SignInStore &m_store;
    SignInView m_view;
    QLabel *m_heading;
    QLabel *m_sentence;
    QLabel *m_code;
    QLabel *m_timeLeft;
    QPushButton *m_open;
    QPushButton *m_copyCode;
    QLineEdit *m_paste;
    QWidget *m_pasteRow;
    QTimer m_ticker;
};

} // namespace patchbay
