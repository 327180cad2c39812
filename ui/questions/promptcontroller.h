#pragma once

#include "core/api/host.h"
#include "core/api/signinlauncher.h"
#include "ui/widgets/dialogs.h"

#include <QDialog>
#include <QPointer>

namespace patchbay {

/// Tells the engine that a user is here, and puts its questions to them, one at a time.
class PromptController : public QObject
{
    Q_OBJECT

public:
    /// The dialogs come over the window of `view`, also while that shows another host.
    PromptController(Host &host, SignInLauncher &launcher, QWidget *view);
    ~PromptController() override;

signals:
    void failed(const patchbay::Error &error);
    /// A call waits for the user, who may be looking at another window.
    void approvalWanted(const QString &title, const QString &text);
    void edited(const patchbay::Result<patchbay::EditReceipt> &receipt);

private:
    void subscribe();
    void onProgress(const Progress &progress);
    void withdraw(const std::function<bool(const Question &)> &isOver);
    void askNext();
    void answer(const Answer &answer);
    void allowAlways();

    Host &m_host;
    SignInLauncher &m_launcher;
    QWidget *m_view;
    QPointer<Request> m_subscription;
    QList<Question> m_questions; ///< The dialog shows the first.
    QPointer<QDialog> m_dialog;
};

/// Asks whether a call may go ahead.  It is accepted only by its Allow once button.
class ApprovalDialog : public Dialog
{
    Q_OBJECT

public:
    ApprovalDialog(const ApprovalQuestion &question, const Host &host, QWidget *parent);

    /// The result of its Always allow button.
    static constexpr int acceptedForGood = Accepted + 1;
};

} // namespace patchbay
