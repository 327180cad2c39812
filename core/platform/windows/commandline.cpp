#include "core/platform/windows/commandline.h"

#include "core/platform/windows/win32.h"

#include <QRegularExpression>

#include <array>

namespace patchbay {

namespace {

/// A `%` has no escape on a command line. But cmd.exe expands only once, so a variable can stand in for it.
constexpr auto percentVariable = "PATCHBAY_PERCENT";

QString quotedForBatch(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9@_./\\:+-]+\z)");
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)(?="|\z))");
    if (word.contains(plain))
        return word;
    // cmd.exe takes \" for the end of the quotes. With "" it stays within them, and the program reads one quote.
    word.replace(backslashesBeforeQuote, R"(\1\1)").replace(u'"', R"("")");
    return u'"' + word.replace(u'%', u'%' + QString(percentVariable) + u'%') + u'"';
}

/// What npx.cmd or npm.cmd would start, if it is one of those that come with Node. Most servers are run by these, and
/// so need not live with the limits of cmd.exe.
std::optional<ProcessSpec> withoutNpmLauncher(ProcessSpec spec)
{
    const QFileInfo launcher(spec.program);
    const QString name = launcher.completeBaseName().toLower();
    const QString script = launcher.path() + "/node_modules/npm/bin/" + name + "-cli.js";
    spec.program = launcher.path() + "/node.exe";
    spec.arguments.prepend(QDir::toNativeSeparators(script));
    return QFileInfo::exists(script) && QFileInfo::exists(spec.program) ? std::optional(spec) : std::nullopt;
}

} // namespace

QString commandInterpreter()
{
    std::array<wchar_t, MAX_PATH> folder{};
    const UINT length = ::GetSystemDirectoryW(folder.data(), UINT(folder.size()));
    return QString::fromWCharArray(folder.data(), length) + R"(\cmd.exe)";
}

Result<ProcessSpec> withBatchInterpreter(ProcessSpec spec)
{
    // Windows ignores dots and spaces at the end of a file's name.
    static const QRegularExpression batchFile(R"(\.(bat|cmd)[. ]*\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lineBreak(R"([\r\n])");
    if (!spec.program.contains(batchFile))
        return spec;
    if (std::optional<ProcessSpec> direct = withoutNpmLauncher(spec))
        return *direct;
    if (!spec.arguments.filter(lineBreak).isEmpty()) {
        return Error{
            ErrorKind::CannotStart,
            Message::tr(
                "A batch file cannot take an argument with a line break. Remove it, or run the program that the file starts")};
    }
    if (QDir::fromNativeSeparators(spec.workingDirectory).startsWith("//")) { // cmd.exe would run it in C:\Windows.
        return Error{
            ErrorKind::CannotStart,
            Message::tr("A batch file cannot run in a network folder. Map that to a drive letter, or change “cwd”")};
    }
    QStringList words = QStringList{QDir::toNativeSeparators(spec.program)} + std::exchange(spec.arguments, {});
    std::ranges::transform(words, words.begin(), quotedForBatch);
    // No AutoRun script, and no expansion of !NAME!, whatever the registry says.
    spec.nativeArguments = R"(/d /e:on /v:off /s /c ")" + words.join(u' ') + u'"';
    spec.program = commandInterpreter();
    if (spec.nativeArguments.contains(percentVariable))
        spec.environment.insert(percentVariable, "%");
    return spec;
}

} // namespace patchbay
