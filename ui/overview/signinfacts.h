#pragma once

#include "core/api/values/status.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace patchbay {

class FactList;
class SignInActions;
class ToneLabel;

/// Who a server's sign-in is from, what it allows and how long it lasts.
class SignInFacts : public QWidget
{
    Q_OBJECT
public:
    explicit SignInFacts(SignInActions &actions);

    /// Hides itself for a server that cannot have a sign-in.
    void present(const SignInStatus &status);

private:
    FactList *m_facts;
    QLabel *m_signedOut;
    ToneLabel *m_problem;
    QPushButton *m_signOut;
};

} // namespace patchbay
