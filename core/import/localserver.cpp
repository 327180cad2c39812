#include "core/import/localserver.h"

#include "core/base/text.h"
#include "core/import/commandsnippet.h"

#include <QDir>
#include <QRegularExpression>

namespace patchbay {

namespace {

bool isRelativePath(const QString &path)
{
    return !path.isEmpty() && !path.contains(QRegularExpression(R"(^([/~$<]|[A-Za-z]:[\\/]))"));
}

bool hasRelativePaths(const EntryDraft &draft)
{
    static const QRegularExpression dotted(R"((^|=)\.\.?([/:]|$))");
    static const QRegularExpression file(
        R"((^|=)\.?\w[\w./-]*\.([cm]?[jt]s|py|sh|rb|php|go|jar|dll|csproj|json|ya?ml|toml|db|sqlite3?)$|(^|=)\.env\b)");
    static const QStringList folderOptions{"--directory", "--project", "--prefix", "--cwd", "-C"};
    if (isPath(draft.command) && isRelativePath(draft.command))
        return true;
    for (qsizetype i = 0; i < draft.arguments.size(); ++i) {
        // The program goes to that folder, and later paths start there.
        if (folderOptions.contains(draft.arguments[i]))
            return isRelativePath(draft.arguments.value(i + 1));
        if (draft.arguments[i].contains(dotted)
            || (draft.arguments[i].contains(file) && !runsContainers(draft.command)))
            return true;
    }
    return std::ranges::any_of(draft.environment,
                               [](const auto &variable) { return variable.second.contains(dotted); });
}

} // namespace

void splitCommand(EntryDraft &draft)
{
    draft.command = draft.command.trimmed();
    Result<QStringList> words = shellWords(draft.command);
    if (!words || words->size() < 2 || !draft.arguments.isEmpty()
        || (isPath(words->first()) && !isAssignment(words->first())))
        return;
    draft.environment += takeAssignments(*words);
    draft.command = words->first();
    draft.arguments = words->sliced(1);
}

void startInProject(EntryDraft &draft, const QString &project)
{
    const QString base = project.isEmpty() ? "${workspaceFolder}" : project;
    if (isRelativePath(draft.workingDirectory)) {
        const QString inside = QDir::cleanPath(draft.workingDirectory);
        draft.workingDirectory = inside == "." ? base : base + u'/' + inside;
    } else if (draft.workingDirectory.isEmpty() && (!project.isEmpty() || hasRelativePaths(draft))) {
        draft.workingDirectory = base;
    }
}

QStringList variablesForContainer(const EntryDraft &draft)
{
    static const QRegularExpression takesNoValue(
        R"(^(-[ditqPT]+|--(rm|init|interactive|tty|detach|quiet|privileged|read-only|no-healthcheck|no-deps)|-.*=.*|-\w.+)$)");
    static const QRegularExpression passed(R"(^(?:-e=?|--env=)([A-Za-z_]\w*)$)");
    const qsizetype run = draft.arguments.indexOf("run");
    QStringList names;
    if (!runsContainers(draft.command) || run < 0)
        return names;
    // The options end at the image.
    for (qsizetype i = run + 1; i < draft.arguments.size() && draft.arguments[i].startsWith(u'-'); ++i) {
        QString option = draft.arguments[i];
        if (!option.contains(takesNoValue))
            option += u'=' + draft.arguments.value(++i);
        const QString name = passed.match(option).captured(1);
        if (!name.isEmpty() && !names.contains(name)
            && std::ranges::count(draft.environment, name, &NamedValues::value_type::first) == 0)
            names.append(name);
    }
    return names;
}

bool startsPatchbay(const EntryDraft &draft)
{
    const QStringList words = QStringList{draft.command} + draft.arguments;
    const qsizetype program = words.indexOf(QRegularExpression(R"((.*[/\\])?patchbay-cli(\.exe)?)"));
    return program >= 0 && words.value(program + 1) != sandboxVerb && words.indexOf("serve", program) > 0;
}

} // namespace patchbay
