#include "core/host/ssh/sshfailure.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

struct Symptom
{
    const char *pattern;
    ErrorKind kind;
    Message sentence;
};

QList<Symptom> symptomsOfSsh()
{
    using enum ErrorKind;
    return {
        {"IDENTIFICATION HAS CHANGED|REVOKED HOST KEY", CredentialsRefused,
         Message::tr(
             "The host key of %1 has changed, so this may be another machine. Once you know why, remove the old key with “ssh-keygen -R”.")},
        {"Host key verification failed", CredentialsRefused,
         Message::tr(
             "The host key of %1 is not trusted yet. Run “ssh %1” in a terminal, and compare the fingerprint.")},
        {R"(Permission denied \(|Too many authentication failures)", CredentialsRefused,
         Message::tr("%1 accepted no key or password. Check the user’s name, or add your key with “ssh-copy-id %1”.")},
        {"Could not resolve hostname", Network,
         Message::tr("No host is known as %1. Check its spelling, your network and ~/.ssh/config.")},
        {"Connection refused", Network,
         Message::tr("Nothing accepts SSH connections at %1. Check that sshd runs there, and the port.")},
        {"timed out|No route to host|is unreachable", Network,
         Message::tr("%1 cannot be reached. Check that it is on, and your network or VPN.")},
        {"bad configuration option|Bad owner or permissions", CannotStart,
         Message::tr("ssh refuses its own configuration. Mend ~/.ssh/config, and check it with “ssh %1”.")},
    };
}

} // namespace

Error diagnoseSsh(const QString &destination, int exitCode, const QString &stderrText)
{
    constexpr int sshFailed = 255;
    constexpr int notFound = 127;
    constexpr int notExecutable = 126;
    const QString detail = withoutControls(stderrText).trimmed();
    const QString lastLine = excerpt(detail.section(u'\n', -1), 300);
    if (detail.contains(askpassRefusal))
        return {ErrorKind::Cancelled, Message::tr("The connection to %1 was cancelled.").arg(destination)};
    if (exitCode == notFound || exitCode == notExecutable)
        return {
            ErrorKind::CannotStart,
            Message::tr(
                "patchbay-cli cannot be run on %1. Install it there, or give the program’s path. A sign-in can be relayed without it.")
                .arg(destination),
            detail};
    if (exitCode == 0)
        return {ErrorKind::CannotStart,
                Message::tr(
                    "%1 let you in, but did not run the command. Check the account’s shell, and any forced command.")
                    .arg(destination),
                detail};
    if (exitCode != sshFailed)
        return {exitCode == 2 && lastLine.startsWith("patchbay-cli: ") ? ErrorKind::UnknownName
                                                                       : ErrorKind::CannotStart,
                Message::tr("On %1, the command ended with code %2: %3").arg(destination).arg(exitCode).arg(lastLine),
                detail};

    for (const Symptom &symptom : symptomsOfSsh()) {
        if (detail.contains(QRegularExpression(symptom.pattern)))
            return {symptom.kind, symptom.sentence.arg(destination), detail};
    }
    return {ErrorKind::Network,
            Message::tr("The SSH connection to %1 failed. Try “ssh %1” in a terminal.").arg(destination), detail};
}

} // namespace patchbay
