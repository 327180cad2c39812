#include "ui/hosts/relaydialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace patchbay {

RelayDialog::RelayDialog(HostManager &hostManager, const QString &destination, QWidget *parent)
    : Dialog("relayDialog", tr("Forward OAuth callback"), parent)
    , m_hostManager(hostManager)
    , m_destination(textField("relayDestination", tr("user@host, or a name in ~/.ssh/config")))
    , m_link(textField("relayLink", tr("The full sign-in link that the program printed")))
    , m_state(new Banner("relayState"))
    , m_start(pushButton("relayStart", tr("Forward")))
{
    QPushButton *again = pushButton("relayOpen", tr("Open browser again"));
    m_browserRow = widgetWith(
        row({again, copyButton("relayCopyLink", tr("Copy link"), [this] { return m_linkToOpen; }), Stretch()}));
    m_close = layOut(
        tr("Start the sign-in on the remote host (for example with “hermes mcp login”) and leave it waiting. Approve it in your browser here, and Patchbay forwards the callback over SSH. Nothing needs to be installed on the host."),
        {form({{tr("SSH &destination"), m_destination}, {tr("Sign-in &link"), m_link}}), m_state, m_browserRow},
        m_start);
    m_destination->setText(destination);
    setRunning(false);
    (destination.isEmpty() ? m_destination : m_link)->setFocus();

    confirmDiscardIf([this] { return !m_link->text().isEmpty(); });
    connect(m_start, &QPushButton::clicked, this, &RelayDialog::start);
    connect(again, &QPushButton::clicked, this, [this] { m_session->openLink(Browser::System); });
}

void RelayDialog::start()
{
    const QString destination = m_destination->text().trimmed();
    m_session = m_hostManager.relay(destination, m_link->text(), this);
    connect(m_session, &RelaySession::prompted, this, &RelayDialog::onPrompt);
    connect(m_session, &RelaySession::finished, this, &RelayDialog::onFinished);
    connect(m_session, &RelaySession::browserFailed, this,
            [this](const Error &error) { m_state->setMessage(Tone::Attention, error.message.toString()); });
    m_state->setMessage(Tone::Busy, tr("Connecting to %1…").arg(destination));
    setRunning(true);
}

void RelayDialog::onPrompt(const SignInPrompt &prompt)
{
    m_linkToOpen = prompt.link;
    m_state->setMessage(Tone::Busy, tr("Approve the sign-in at %1. Patchbay is waiting on port %2.")
                                        .arg(QUrl(prompt.link).host(QUrl::FullyEncoded),
                                             QString::number(QUrl(prompt.callback).port())));
    m_browserRow->show();
    m_session->openLink(Browser::System);
}

void RelayDialog::onFinished(const Result<Message> &outcome)
{
    std::exchange(m_session, nullptr)->deleteLater();
    setRunning(false);
    if (!outcome) {
        m_state->setMessage(Tone::Error, outcome.error().message.toString(), outcome.error().detail);
        return;
    }
    m_state->setMessage(Tone::Good, outcome->toString());
    m_link->clear();
    m_start->hide();
    m_close->setText(tr("Close"));
    m_close->setFocus();
}

void RelayDialog::setRunning(bool running)
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_destination, m_link, m_start})
        control->setEnabled(!running);
    m_browserRow->hide();
}

} // namespace patchbay
