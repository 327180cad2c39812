#include "ui/questions/approvaldialog.h"

#include "core/base/text.h"
#include "models/common/format.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace patchbay {

ApprovalDialog::ApprovalDialog(const ApprovalQuestion &question, const Host &host, QWidget *parent)
    : Dialog("approvalDialog", tr("Allow %1 to call %2?").arg(excerpt(question.agent, 80), excerpt(question.tool, 100)),
             parent)
{
    QPlainTextEdit *arguments = codeView("approvalArguments", tr("Arguments"));
    arguments->setPlainText(withoutControls(question.arguments.left(250'000)));
    arguments->setFixedHeight(7 * metrics::controlHeight());
    QPushButton *allow = pushButton("approve", tr("Allow once"));
    QPushButton *deny = layOut(tr("%1 is untrusted, and this tool may write. It would get these arguments:")
                                   .arg(Wording::onMachine(excerpt(question.server, 80), host)),
                               {arguments}, allow);
    deny->setText(tr("Deny"));
    // It comes unbidden, so a key that was meant for something else must not agree.
    allow->setDefault(false);
    deny->setFocus();
    connect(allow, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace patchbay
