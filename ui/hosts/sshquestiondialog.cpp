#include "ui/hosts/sshquestiondialog.h"

#include "ui/widgets/controls.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace patchbay {

SshQuestionDialog::SshQuestionDialog(HostManager &hostManager, const SshQuestion &question, QWidget *parent)
    : Dialog("sshQuestion", tr("Connecting to %1").arg(question.destination), parent)
{
    const bool wantsSecret = question.kind == SshQuestion::Kind::Secret;
    QLineEdit *secret = textField("sshAnswer", {});
    secret->setEchoMode(QLineEdit::Password);
    secret->setAccessibleName(question.text);
    QPushButton *proceed = pushButton("sshContinue", wantsSecret ? tr("Continue") : tr("Yes, continue"));
    QPushButton *cancel =
        layOut(wantsSecret ? tr("ssh asks for this. Patchbay passes it on, and keeps no copy.") : tr("ssh says:"),
               {paragraph(plainLabel(question.text, fonts::fixed())), secret}, proceed);
    secret->setVisible(wantsSecret);
    proceed->setVisible(question.kind != SshQuestion::Kind::Notice);
    // The dialog opens by itself, so a key that was meant for something else must not trust a host.
    proceed->setDefault(wantsSecret);
    (wantsSecret ? static_cast<QWidget *>(secret) : cancel)->setFocus();

    connect(proceed, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::finished, &hostManager, [&hostManager, id = question.id, secret, wantsSecret](int result) {
        hostManager.answer(id, result == Accepted ? std::optional(wantsSecret ? secret->text() : "yes") : std::nullopt);
    });
    connect(&hostManager, &HostManager::withdrawn, this, [this, id = question.id](quint64 withdrawn) {
        if (withdrawn == id)
            reject();
    });
}

} // namespace patchbay
