#include "core/host/ssh/sshconnection.h"

#include "core/base/logging.h"
#include "core/base/text.h"

namespace patchbay {

using namespace std::chrono_literals;

SshConnection::SshConnection(SshOptions options, Caller caller)
    : m_options(std::move(options))
    , m_caller(std::move(caller))
{
    QMetaObject::invokeMethod(this, &SshConnection::connectNow, Qt::QueuedConnection);
}

QString SshConnection::remoteCommand() const
{
    const HostAddress &address = m_options.address;
    QStringList words{quotedForShell(address.program.isEmpty() ? "patchbay-cli" : address.program), "bridge"};
    if (!address.home.isEmpty())
        words.append(quotedForShell("--home=" + address.home));
    if (!address.profile.isEmpty())
        words.append(quotedForShell("--profile=" + address.profile));
    if (m_options.lifetime == EngineOptions::Lifetime::OneShot)
        words.append("--one-shot");
    return words.join(u' ');
}

/// An earlier failure stays visible, and keeps refusing commands, until this attempt has worked.
void SshConnection::connectNow()
{
    m_timer.reset();
    setLink({.ssh = {m_options.address.destination, true, link().ssh.failure, link().ssh.lostTime}});
    if (const Status plain = checkAddress(m_options.address); !plain) {
        fail(plain.error());
        return;
    }
    m_ssh = makeTask<SshCommand>(SshTarget{m_options.address.destination, m_options.environment}, QStringList(),
                                 remoteCommand(), m_clock);
    connect(m_ssh.get(), &SshCommand::ready, this, &SshConnection::onReady);
    connect(m_ssh.get(), &SshCommand::ended, this, &SshConnection::fail);
}

void SshConnection::onReady()
{
    m_ssh->disconnect(this);
    m_rpc = std::make_unique<RpcEngineConnection>(m_ssh->stream(), m_caller, m_clock);
    connect(m_rpc.get(), &RpcEngineConnection::initialized, this, &SshConnection::onInitialized,
            Qt::SingleShotConnection);
    connect(m_rpc.get(), &RpcEngineConnection::lost, this, [this] {
        fail({ErrorKind::Network, Message::tr("The connection to %1 was lost.").arg(m_options.address.destination),
              withoutControls(m_ssh->stderrTail()).trimmed()});
    });
}

void SshConnection::onInitialized(const EngineLink &engine)
{
    const QString &destination = m_options.address.destination;
    if (engine.kind == EngineLink::Kind::Incompatible) {
        const Message cause = Message::tr(
            "%1 has version %2 of patchbay-cli, which version %3 cannot work with. Update the older of the two.");
        fail({ErrorKind::Protocol, cause.arg(destination).arg(engine.version).arg(QString(PATCHBAY_VERSION))});
        return;
    }
    m_retries.recordConnected(m_clock.now());
    adopt(*m_rpc, {.ssh = {destination}});
}

void SshConnection::fail(const Error &cause)
{
    qCInfo(lcHost) << "A connection through ssh has failed."; // Diagnostics name no destination.
    SshLink ssh{m_options.address.destination, false, cause,
                hasConnection() ? QDateTime::currentDateTimeUtc() : link().ssh.lostTime};
    dropConnection();
    if (m_rpc) {
        m_rpc->disconnect(this);
        m_rpc.release()->deleteLater();
    }
    m_ssh.reset();

    const bool mayPass = cause.kind == ErrorKind::Network || cause.kind == ErrorKind::Timeout;
    if (mayPass && m_options.lifetime == EngineOptions::Lifetime::Resident) {
        const Duration delay = std::min<Duration>(m_retries.afterFailure(m_clock.now()), 30s);
        ssh.retryTime = m_clock.wallTime().addMSecs(delay.count());
        m_timer = m_clock.after(delay, [this] { connectNow(); });
    }
    setLink({.ssh = ssh});
}

void SshConnection::submit(CommandId id, const Command &command)
{
    if (!command.holds<Reconnect>()) {
        ReconnectingConnection::submit(id, command);
        return;
    }
    if (!m_ssh)
        connectNow();
    answer(id, Reply(Done{}));
}

/// At the end of its input the bridge saves its edits, stops what it has started, and ends.
void SshConnection::close()
{
    if (!hasConnection()) {
        emit closed();
        return;
    }
    m_rpc->disconnect(this);
    connect(m_ssh.get(), &SshCommand::ended, this, &EngineConnection::closed);
    connect(m_rpc.get(), &RpcEngineConnection::lost, this, &EngineConnection::closed);
    m_timer = m_clock.after(5s, [this] { emit closed(); });
    m_ssh->stream().closeWriteChannel();
}

} // namespace patchbay
