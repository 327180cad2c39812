#include "core/engine/config/secretscommand.h"

#include "core/base/limits.h"
#include "core/config/env/dotenv.h"
#include "core/platform/childprocess.h"

#include <QDeadlineTimer>

namespace patchbay {

Result<Variables> runSecretsCommand(const Environment &environment)
{
    constexpr std::chrono::seconds timeout(3); // As in Hermes.
    Variables variables = environment.process;
    variables.insert(environment.dotEnv);
    variables.insert("PATH", environment.inheritedByChild().value("PATH"));

    ProcessSpec spec = shellCommand(environment.secretSources.command, variables);
    spec.workingDirectory = environment.userHome();
    ChildProcess shell;
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.setStandardErrorFile(QProcess::nullDevice());
    shell.launch(spec);
    const QDeadlineTimer deadline(timeout);
    while (shell.bytesAvailable() <= limits::mebibyte && !deadline.hasExpired()
           && shell.waitForReadyRead(int(deadline.remainingTime()))) {
    }

    Message failure;
    if (shell.bytesAvailable() > limits::mebibyte)
        failure = Message::tr("“secrets.command” printed more than the limit of 1 MiB.");
    else if (shell.state() != QProcess::NotRunning && !shell.waitForFinished(int(deadline.remainingTime())))
        failure = Message::tr("“secrets.command” did not end within %1 s.").arg(qint64(timeout.count()));
    else if (shell.error() == QProcess::FailedToStart || shell.exitStatus() != QProcess::NormalExit
             || shell.exitCode() != 0)
        failure = Message::tr("“secrets.command” failed, with exit code %1.").arg(shell.exitCode());
    else
        return parseDotEnv(shell.readAll()).variables;

    return Error{ErrorKind::BadInput, Message::tr("%1 Try it in a terminal, then press Reload.").arg(failure)};
}

} // namespace patchbay
