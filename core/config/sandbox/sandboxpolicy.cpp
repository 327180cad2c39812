#include "core/config/sandbox/sandboxpolicy.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/config/env/environment.h"
#include "core/config/sandbox/hostrule.h"

#include <QDir>

namespace patchbay {

QStringList SandboxWrapper::arguments() const
{
    QStringList words{sandboxVerb};
    const auto add = [&words](const char *option, const QStringList &values) {
        for (const QString &value : values) {
            if (!value.isEmpty())
                words << option << value;
        }
    };
    add("--id", {id});
    add("--home", {home});
    add("--read", policy.read);
    add("--write", policy.write);
    add("--allow", policy.hosts);
    if (policy.anyHost)
        words << "--any-host";
    add("--env", variables);
    return words << "--";
}

Message describeGrants(const SandboxPolicy &policy)
{
    const QString read = policy.read.join(", ");
    const QString write = policy.write.join(", ");
    const Message files = read.isEmpty() && write.isEmpty() ? Message::tr("It sees none of your files.")
                          : write.isEmpty()                 ? Message::tr("It can read %1.").arg(read)
                          : read.isEmpty()                  ? Message::tr("It can read and write %1.").arg(write)
                                           : Message::tr("It can read %1, and read and write %2.").arg(read).arg(write);
    const Message network = policy.anyHost ? Message::tr("It can connect to any host.")
                            : policy.hosts.isEmpty()
                                ? Message::tr("It has no network.")
                                : Message::tr("It can connect to %1.").arg(policy.hosts.join(", "));
    return Message::tr("%1 %2").arg(files).arg(network);
}

Message describeSandbox(const SandboxPolicy &policy)
{
    return Message::tr("Sandboxed. %1").arg(describeGrants(policy));
}

QStringList cleanFolders(QStringList folders, const QString &userHome)
{
    for (QString &folder : folders)
        folder = QDir::cleanPath(expandTilde(folder, userHome));
    return folders;
}

Status checkSandboxPolicy(const SandboxPolicy &policy)
{
    const QStringList folders = policy.read + policy.write;
    if (folders.size() > limits::sandboxGrants || policy.hosts.size() > limits::sandboxGrants) {
        return Error{
            ErrorKind::BadInput,
            Message::tr("A sandbox takes up to %1 folders and %1 hosts. Remove some.").arg(limits::sandboxGrants)};
    }
    for (const QString &folder : folders) {
        if (!QDir::isAbsolutePath(folder) && folder != u'~' && !folder.startsWith("~/")) {
            return Error{
                ErrorKind::BadInput,
                Message::tr("Give the whole path of the folder “%1”, or start it with ~/.").arg(excerpt(folder, 200))};
        }
    }
    for (const QString &host : policy.hosts) {
        if (const Result<HostRule> rule = HostRule::parse(host); !rule)
            return rule.error();
    }
    return Done{};
}

Status checkConfinable(const QString &command)
{
    static const QStringList engines{"docker", "docker-compose", "podman", "podman-compose", "nerdctl"};
    const QString name = QFileInfo(command).fileName();
    if (!engines.contains(name))
        return Done{};
    return Error{
        ErrorKind::CannotStart,
        Message::tr(
            "The sandbox cannot confine %1, whose containers run outside it. Leave the sandbox off, and limit the container with %1’s own options.")
            .arg(name)};
}

} // namespace patchbay
