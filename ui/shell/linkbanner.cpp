#include "ui/shell/linkbanner.h"

#include "core/api/hostaddress.h"
#include "models/common/format.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/controls.h"

#include <QPushButton>

namespace patchbay {

LinkBanner::LinkBanner(ServerStore &store, QAction *editHost, QAction *copyCli)
    : Banner("engineBanner", {space::page, space::section, space::page, 0})
    , m_host(store.host())
    , m_canCopyCli(copyCli->isVisible())
    , m_copyCli(actionButton(copyCli, tr("Copy it there…")))
    , m_editHost(actionButton(editHost, tr("Edit host")))
    , m_reconnect(pushButton("reconnect", {}))
    , m_replaceEngine(pushButton("replaceEngine", tr("Restart the engine")))
{
    for (QPushButton *button : {m_copyCli, m_editHost, m_reconnect, m_replaceEngine})
        addButton(button);
    FlatStyle::makePrimary(m_copyCli);
    m_ticker.setSingleShot(true);
    connect(m_reconnect, &QPushButton::clicked, this, [&store] { store.send(Reconnect{}); });
    connect(m_replaceEngine, &QPushButton::clicked, this, [&store] { store.send(ReplaceEngine{}); });
    connect(&m_ticker, &QTimer::timeout, this, &LinkBanner::refresh);
    connect(&m_host, &Host::linkChanged, this, &LinkBanner::refresh);
    QMetaObject::invokeMethod(this, &LinkBanner::refresh, Qt::QueuedConnection); // It has no parent to show in yet.
}

QString LinkBanner::describeFailure(const SshLink &ssh)
{
    QStringList state;
    if (ssh.lostTime)
        state.append(tr("Last response: %1.").arg(Format::age(*ssh.lostTime)));
    if (ssh.isConnecting)
        state.append(tr("Connecting…"));
    else if (ssh.retryTime)
        state.append(tr("Retrying in %1.").arg(Format::timeUntil(*ssh.retryTime)));
    return (ssh.failure->message.toString() + u'\n' + state.join(u' ')).trimmed();
}

void LinkBanner::refresh()
{
    using namespace std::chrono_literals;
    const EngineLink &link = m_host.link();
    const SshLink &ssh = link.ssh;
    const std::optional<Error> blockingError = link.blockingError();
    m_copyCli->setVisible(m_canCopyCli && ssh.failure && ssh.failure->message == missingCliMessage(ssh.destination));
    m_editHost->setVisible(ssh.failure.has_value());
    m_reconnect->setVisible(ssh.failure.has_value());
    m_reconnect->setEnabled(!ssh.isConnecting);
    m_reconnect->setText(ssh.retryTime ? tr("Retry now") : tr("Retry"));
    m_replaceEngine->setVisible(link.needsReplacing());
    if (ssh.retryTime || ssh.lostTime)
        m_ticker.start(ssh.retryTime ? 1s : 60s);

    if (ssh.failure)
        setMessage(ssh.lostTime || ssh.failure->kind == ErrorKind::Cancelled ? Tone::Attention : Tone::Error,
                   describeFailure(ssh), ssh.failure->detail);
    else if (blockingError && !link.needsReplacing())
        setMessage(Tone::Error, blockingError->message.toString());
    else if (blockingError)
        setMessage(Tone::Error, tr("%1 Restarting the engine ends that process and interrupts its running calls.")
                                    .arg(blockingError->message.toString()));
    else if (!link.problem.isEmpty())
        setMessage(Tone::Attention, tr("This window runs its own engine, which other programs cannot connect to. %1")
                                        .arg(link.problem.toString()));
    else
        setMessage(Tone::Neutral, {});
}

} // namespace patchbay
