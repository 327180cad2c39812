#include "ui/hosts/hostdialog.h"

#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLineEdit>
#include <QPushButton>

namespace patchbay {

HostDialog::HostDialog(const std::optional<HostAddress> &address, QWidget *parent)
    : Dialog("hostDialog", address ? tr("Edit host") : tr("Add a remote host"), parent)
    , m_destination(textField("hostDestination", tr("user@host, or a name in ~/.ssh/config")))
    , m_home(textField("hostHome", tr("~/.hermes")))
    , m_profile(textField("hostProfile", tr("The active one")))
    , m_program(textField("hostProgram", tr("patchbay-cli, on its PATH")))
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
{
    const HostAddress given = address.value_or(HostAddress());
    m_destination->setText(given.destination);
    m_home->setText(given.home);
    m_profile->setText(given.profile);
    m_program->setText(given.program);
    m_fault->setObjectName("hostFault");

    QPushButton *connectButton = pushButton("hostSave", tr("Connect"));
    layOut(tr("Patchbay reaches it with your own ssh, and opens no port on either side. It needs patchbay-cli there."),
           {form({{tr("&Destination"), m_destination},
                  {tr("&Home"), m_home},
                  {tr("&Profile"), m_profile},
                  {tr("Pro&gram"), m_program}}),
            m_fault},
           connectButton);
    connect(connectButton, &QPushButton::clicked, this, &HostDialog::save);
    m_destination->setFocus();
}

void HostDialog::save()
{
    // People paste the whole command.
    const QString typed = m_destination->text().trimmed();
    const HostAddress address{typed.startsWith("ssh ") ? typed.sliced(4).trimmed() : typed, m_home->text().trimmed(),
                              m_profile->text().trimmed(), m_program->text().trimmed()};
    if (const Status plain = checkAddress(address); !plain) {
        FlatStyle::setInvalid(m_destination, !checkDestination(address.destination));
        m_fault->setMessage(plain.error().message.toString());
        return;
    }
    accept();
    emit saved(address);
}

} // namespace patchbay
