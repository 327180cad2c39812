#include "core/sandbox/entrysandbox.h"

#include "core/base/text.h"
#include "core/platform/operatingsystem.h"
#include "core/platform/programsearch.h"

#include <QDir>

namespace patchbay {

namespace {

ProcessSpec ownProcessOf(const ConnectionSettings &settings)
{
    ProcessSpec process{settings.command, settings.arguments, settings.environment, settings.workingDirectory,
                        ProcessSpec::Isolation::Tree};
    const QStringList path = searchPathIn(settings.environment) + settings.fallbackFolders;
    process.environment.insert("PATH", path.join(QDir::listSeparator()));
    return process;
}

} // namespace

Result<QString> findWrapperProgram(const ConnectionSettings &settings)
{
    if (currentSystem() == OperatingSystem::Windows)
        return checkConfinementSupport({}).error();
    const QString program = settings.sandbox.value_or(SandboxWrapper()).program;
    if (Result<QString> found = findProgram(program, QDir::rootPath(), searchPathIn(settings.environment)))
        return found;
    return Error{
        ErrorKind::CannotStart,
        Message::tr(
            "Its sandbox is started by %1, which is no longer there. Repair it in Diagnostics, or with “patchbay-cli sandbox NAME”.")
            .arg(program)};
}

Result<ProcessSpec> wrapperProcess(const ConnectionSettings &settings)
{
    const Result<QString> program = findWrapperProgram(settings);
    if (!program)
        return program.error();
    ProcessSpec process = ownProcessOf(settings);
    process.arguments = settings.sandbox.value_or(SandboxWrapper()).arguments() << process.program << process.arguments;
    process.program = *program;
    return process;
}

Result<SandboxedServer> sandboxedServerOf(const ConnectionSettings &settings)
{
    return SandboxedServer::of(settings.sandbox.value_or(SandboxWrapper()), ownProcessOf(settings));
}

Status checkSandbox(const ConnectionSettings &settings)
{
    if (const Result<QString> found = findWrapperProgram(settings); !found)
        return found.error();
    const Result<SandboxedServer> server = sandboxedServerOf(settings);
    const Status folders = server ? server->checkFolders() : server.error();
    return folders ? server->checkSupport() : folders;
}

Status checkSandboxFolders(ConnectionSettings settings)
{
    settings.command = siblingProgram("patchbay-cli");
    settings.workingDirectory = QDir::rootPath();
    const Result<SandboxedServer> server = sandboxedServerOf(settings);
    const Status folders = server ? server->checkFolders() : server.error();
    return folders ? folders : Error{ErrorKind::BadInput, folders.error().message};
}

QStringList ungrantedFolders(const ConnectionSettings &settings, const QString &configRoot)
{
    const QString userHome = userHomeIn(settings.environment);
    const QDir base(settings.workingDirectory);
    QStringList folders{base.absolutePath()};
    for (const QString &argument : settings.arguments) {
        const QString path = argument.startsWith(u'-') ? argument.section(u'=', 1) : argument;
        if (const QFileInfo file(base, path); isPath(path) && file.exists())
            folders.append(QDir::cleanPath(file.isDir() ? file.absoluteFilePath() : file.absolutePath()));
    }
    const SandboxPolicy policy = settings.sandbox.value_or(SandboxWrapper()).policy;
    const QStringList settled = cleanFolders(policy.read + policy.write, userHome) << configRoot;
    folders.removeDuplicates();
    folders.removeIf([&](const QString &folder) {
        return isWithin(userHome, folder) || folder.contains("/node_modules/")
               || std::ranges::any_of(settled, std::bind_front(isWithin, folder));
    });
    return folders;
}

} // namespace patchbay
