#include "core/host/ssh/clicopier.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace patchbay {

namespace {

constexpr Duration timeToProgress = std::chrono::minutes(5); // `ssh` holds megabytes that a slow link has yet to send.
constexpr auto copiedLine = "patchbay is copied";

/// One line for `sh`, because the user's shell may be any.
QString receiverCommand()
{
    const QStringList steps{
        "echo",
        QString("echo ") + SshCommand::readyLine,
        "echo $(uname -sm) $(getconf GNU_LIBC_VERSION)",
        "read -r consent || exit 0",
        "set -e",
        QString("mkdir -p ") + copiedCliParent,
        QString("cd ") + copiedCliParent,
        "new=$(mktemp -d new.XXXXXX)",
        "trap \"rm -rf $new\" EXIT",
        "trap exit HUP PIPE TERM",
        "tar -xzf - -C $new --no-same-owner",
        "$new/cli/bin/patchbay-cli --version",
        "trap : HUP PIPE TERM",
        "if [ -e cli ]; then mv cli $new/old; fi",
        "mv $new/cli cli || { mv $new/old cli; exit 1; }",
        QString("echo ") + copiedLine,
    };
    return "sh -c " + quotedForShell(steps.join("; "));
}

} // namespace

Status checkRemoteSystem(const QString &destination, const QString &system, const PortableCli &cli)
{
    const QStringList words = system.split(u' ');
    Message cause;
    if (words.value(0) != "Linux" || words.value(1) != cli.architecture)
        cause =
            Message::tr("%1 runs %2, and this patchbay-cli is for Linux %3. Install one that is built for that host.")
                .arg(destination)
                .arg(excerpt(words.mid(0, 2).join(u' '), 80))
                .arg(cli.architecture);
    else if (words.value(2) != "glibc" || QVersionNumber::fromString(words.value(3)) < cli.glibc)
        cause = Message::tr(
                    "This patchbay-cli needs glibc %2 or later, which %1 does not have. Build it from source there.")
                    .arg(destination)
                    .arg(cli.glibc.toString());
    return cause.isEmpty() ? Status(Done{}) : Error{ErrorKind::CannotStart, cause};
}

CliCopier::CliCopier(SshTarget target, PortableCli cli, Clock &clock)
    : m_target(std::move(target))
    , m_cli(std::move(cli))
    , m_clock(clock)
{
    QMetaObject::invokeMethod(this, &CliCopier::start, Qt::QueuedConnection);
}

void CliCopier::start()
{
    m_ssh = makeTask<SshCommand>(m_target, QStringList(), receiverCommand(), m_clock);
    connect(m_ssh.get(), &SshCommand::ended, this, &CliCopier::onEnded);
    connect(m_ssh.get(), &SshCommand::ready, this, [this] {
        expectProgress();
        connect(&m_ssh->stream(), &QIODevice::readyRead, this, &CliCopier::readSystem);
        readSystem();
    });
}

void CliCopier::readSystem()
{
    QProcess &stream = m_ssh->stream();
    if (stream.bytesAvailable() > 64 * limits::kibibyte)
        stream.readAll(); // Our command prints far less.
    if (m_packer || !stream.canReadLine())
        return;
    const QString system = withoutControls(QString::fromUtf8(stream.readLine())).trimmed();
    if (const Status fits = checkRemoteSystem(m_target.destination, system, m_cli); fits)
        pack(system.section(u' ', 0, 1));
    else
        finish(fits);
}

void CliCopier::pack(const QString &system)
{
    expectProgress();
    m_packer = std::make_unique<ChildProcess>();
    const auto fail = [this] {
        finish(Error{ErrorKind::File,
                     Message::tr("patchbay-cli could not be packed on this computer. Install it on the host yourself."),
                     withoutControls(QString::fromUtf8(m_packer->readAllStandardError())).trimmed()});
    };
    connect(m_packer.get(), &QProcess::errorOccurred, this, fail);
    connect(m_packer.get(), &QProcess::finished, this, [this, system, fail](int code) {
        if (code != 0) {
            fail();
            return;
        }
        m_deadline.reset();
        m_archive = m_packer->readAllStandardOutput();
        emit offered(system, m_archive.size());
    });
    m_packer->setStandardInputFile(QProcess::nullDevice());
    m_packer->launch(m_cli.packer);
}

void CliCopier::copy()
{
    if (!m_ssh || m_archive.isEmpty())
        return;
    m_isCopying = true;
    expectProgress();
    QProcess *stream = &m_ssh->stream();
    connect(stream, &QIODevice::bytesWritten, this, [this, stream, size = m_archive.size(), told = -1]() mutable {
        expectProgress();
        if (const auto percent = int(100 * (size - stream->bytesToWrite()) / size);
            std::exchange(told, percent) != percent)
            emit progressed(percent);
    });
    stream->write("yes\n");
    stream->write(std::exchange(m_archive, {}));
    stream->closeWriteChannel();
}

void CliCopier::onEnded(const Error &cause)
{
    if (m_isCopying && m_ssh->stream().readAll().contains(copiedLine))
        finish(Done{});
    else if (m_isCopying && cause.kind == ErrorKind::CannotStart)
        finish(Error{
            ErrorKind::CannotStart,
            Message::tr(
                "patchbay-cli could not be set up on %1, and nothing was replaced there. Check that it has tar, gzip and free space.")
                .arg(m_target.destination),
            cause.detail});
    else
        finish(cause);
}

void CliCopier::expectProgress()
{
    m_deadline = m_clock.after(timeToProgress, [this] {
        finish(Error{ErrorKind::Timeout, Message::tr("The copy to %1 made no progress for %2 s. Try again.")
                                             .arg(m_target.destination)
                                             .arg(secondsText(timeToProgress))});
    });
}

void CliCopier::finish(const Status &outcome)
{
    m_deadline.reset();
    m_ssh->stream().disconnect(this);
    m_ssh.reset();
    if (m_packer)
        m_packer->disconnect(this);
    emit finished(outcome);
}

} // namespace patchbay
