#include "ui/hosts/clicopydialog.h"

#include "ui/theme/metrics.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"

#include <QProgressBar>
#include <QPushButton>

namespace patchbay {

CliCopyDialog::CliCopyDialog(HostManager &hostManager, const QString &destination, QWidget *parent)
    : Dialog("cliCopyDialog", tr("Copy patchbay-cli to %1").arg(destination), parent)
    , m_hostManager(hostManager)
    , m_destination(destination)
    , m_state(new Banner("cliCopyState"))
    , m_progress(new QProgressBar)
    , m_copy(pushButton("cliCopyStart", {}))
{
    layOut(
        tr("Patchbay copies its own patchbay-cli %1, with the libraries that it needs, and replaces any earlier copy. Nothing else is changed on that host, and root is not needed.")
            .arg(PATCHBAY_VERSION),
        {row({mutedLabel(tr("Folder")), Wide{plainLabel(QString(copiedCliParent) + "/cli", fonts::fixed())}}), m_state,
         m_progress},
        m_copy);
    m_progress->setAccessibleName(tr("Copied so far"));
    m_progress->setTextVisible(false);
    QSizePolicy policy = m_progress->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // So that the buttons stay where they are.
    m_progress->setSizePolicy(policy);
    connect(m_copy, &QPushButton::clicked, this, [this] { m_session ? copy() : checkHost(); });
    checkHost();
}

void CliCopyDialog::copy()
{
    m_state->setMessage(Tone::Busy, tr("Copying…"));
    m_progress->reset();
    m_progress->show();
    m_copy->setEnabled(false);
    m_session->copy();
}

void CliCopyDialog::checkHost()
{
    m_state->setMessage(Tone::Busy, tr("Checking the system of %1…").arg(m_destination));
    m_progress->hide();
    m_copy->setText(tr("Copy"));
    m_copy->setEnabled(false);

    m_session = m_hostManager.copyCli(m_destination, this);
    connect(m_session, &CliCopySession::offered, this, [this](const QString &system, qint64 bytes) {
        const QString size = locale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat);
        m_state->setMessage(Tone::Good,
                            tr("%1 (%2) can run it. There is %3 to send.").arg(m_destination, system, size));
        m_copy->setEnabled(true);
        m_copy->setFocus();
    });
    connect(m_session, &CliCopySession::progressed, m_progress, &QProgressBar::setValue);
    connect(m_session, &CliCopySession::finished, this, &CliCopyDialog::onFinished);
}

void CliCopyDialog::onFinished(const Status &outcome)
{
    if (outcome) {
        accept();
        return;
    }
    m_state->setMessage(Tone::Error, outcome.error().message.toString(), outcome.error().detail);
    m_progress->hide();
    std::exchange(m_session, nullptr)->deleteLater();
    m_copy->setText(tr("Retry"));
    m_copy->setEnabled(true);
}

} // namespace patchbay
