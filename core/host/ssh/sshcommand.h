#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/base/task.h"
#include "core/config/env/environment.h"
#include "core/platform/childprocess.h"

namespace patchbay {

struct SshTarget
{
    QString destination;
    /// Of `ssh`, which is looked for on this PATH. Unless it names our askpass program, `ssh` asks on the terminal.
    Variables environment;
};

/// The variable that tells our askpass program where the window listens.
inline constexpr auto askpassVariable = "PATCHBAY_ASKPASS";

/// One run of the user's own `ssh`, with their config, keys and agent. It forwards no port, agent or display, and
/// leaves host-key checking as they have set it.
class SshCommand : public Task
{
    Q_OBJECT

public:
    /// What a remote command prints on a line of its own once it reads its stdin. Banners come before that.
    static constexpr auto readyLine = "patchbay is ready";

    /// `command` is shell code. Without one, `ssh` is ready as soon as it runs. Later emits ended(), perhaps after
    /// ready().
    SshCommand(const SshTarget &target, const QStringList &options, const QString &command, Clock &clock);
    ~SshCommand() override;

    /// The command's stdin and stdout.
    ChildProcess &stream() { return m_process; }
    /// The end of what `ssh` and the command have written to stderr.
    QString stderrTail() const { return QString::fromUtf8(m_stderrTail); }

signals:
    void ready();
    /// The cause means something only before ready().
    void ended(const patchbay::Error &cause);

private:
    void stop() override;
    void start(const QStringList &options, const QString &command);
    void readBanner();
    void readStderr();
    void becomeReady();
    void end(const Error &cause);

    SshTarget m_target;
    ChildProcess m_process;
    QByteArray m_stderrTail;
    TimerPtr m_deadline; ///< Set until it is ready.
};

/// What our askpass program writes to the stderr of `ssh` when the user gives no answer.
inline constexpr QStringView askpassRefusal = u"patchbay: no answer was given";

/// One sentence with a fix, for an `ssh` that ended before its command was ready. The kind is Network or Timeout only
/// if another attempt may work and cannot lock an account.
Error diagnoseSsh(const QString &destination, int exitCode, const QString &stderrText);

} // namespace patchbay
