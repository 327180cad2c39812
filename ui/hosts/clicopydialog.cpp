#include "ui/hosts/clicopydialog.h"

#include "ui/widgets/banner.h"

#include <QProgressBar>
#include <QPushButton>

namespace patchbay {

CliCopyDialog::CliCopyDialog(HostManager &hostManager, const QString &destination, QWidget *parent)
    : Dialog("cliCopyDialog", tr("Copy patchbay-cli to %1").arg(destination), parent)
    , m_state(new Banner("cliCopyState"))
    , m_progress(new QProgressBar)
    , m_copy(pushButton("cliCopyStart", tr("Copy")))
    , m_cancel(layOut(
          tr("Patchbay copies its own patchbay-cli, with the libraries that it needs, into %1 on that host. Nothing else is changed there, and root is not needed.")
              .arg(QString(copiedCliParent) + "/cli"),
          {m_state, m_progress}, m_copy))
{
    m_progress->setAccessibleName(tr("Copied so far"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_copy->setEnabled(false);
    m_state->setMessage(Tone::Busy, tr("Checking what %1 runs…").arg(destination));

    CliCopySession *session = hostManager.copyCli(destination, this);
    connect(session, &CliCopySession::offered, this, [this, destination](const QString &system, qint64 bytes) {
        m_state->setMessage(
            Tone::Good, tr("%1 runs %2, so it fits. There is %3 to send.")
                            .arg(destination, system, locale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat)));
        m_copy->setEnabled(true);
        m_copy->setFocus();
    });
    connect(m_copy, &QPushButton::clicked, this, [this, session] {
        m_state->setMessage(Tone::Busy, tr("Copying…"));
        m_progress->show();
        m_copy->setEnabled(false);
        session->copy();
    });
    connect(session, &CliCopySession::progressed, m_progress, &QProgressBar::setValue);
    connect(session, &CliCopySession::finished, this, &CliCopyDialog::onFinished);
}

void CliCopyDialog::onFinished(const Status &outcome)
{
    if (outcome) {
        accept();
        return;
    }
    m_state->setMessage(Tone::Error, outcome.error().message.toString(), outcome.error().detail);
    m_progress->hide();
    m_copy->hide();
    m_cancel->setText(tr("Close"));
    m_cancel->setFocus();
}

} // namespace patchbay
