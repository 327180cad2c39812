#pragma once

#include "models/servers/signinstore.h"

#include <QScrollArea>

class QLabel;
class QPushButton;

namespace patchbay {

class Banner;
class ClientForm;
class ElidedLabel;
class PromptView;
class StepMark;

/// One server's sign-in while it lasts: its steps as they pass, what it waits for, and the fixes for a failure.
class SignInTab : public QScrollArea
{
    Q_OBJECT
public:
    explicit SignInTab(SignInStore &store);

    void showServer(const QString &name);

private:
    struct StepRow
    {
        StepMark *mark;
        QLabel *title;
        ElidedLabel *detail;
    };

    QWidget *makeSteps();
    QWidget *makeButtons();
    void refresh();
    void showSteps(const SignInView &view);
    void showButtons(const SignInView &view);
    void chooseFix(SignInFix fix);

    SignInStore &m_store;
    QString m_server;
    QList<StepRow> m_steps;
    Banner *m_problem;
    PromptView *m_prompt;
    ClientForm *m_form;
    QPushButton *m_trouble;
    bool m_hasTrouble = false; ///< The user has asked for the fixes, while the sign-in still waits.
    QLabel *m_fixHint;
    QMap<SignInFix, QPushButton *> m_fixes;
    QPushButton *m_retry;
    QPushButton *m_skip;
    QPushButton *m_cancel;
};

} // namespace patchbay
