#include "core/import/sameserver.h"

#include "core/base/text.h"
#include "core/config/entry/configreader.h"
#include "core/config/env/variableexpander.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/config/yaml/yamldocument.h"

#include <QDir>

namespace patchbay {

namespace {

QStringList sortedPairs(const NamedValues &values, Qt::CaseSensitivity sensitivity)
{
    QStringList pairs;
    for (const auto &[name, value] : values)
        pairs.append((sensitivity == Qt::CaseSensitive ? name : name.toLower()) + u'=' + value);
    pairs.sort();
    return pairs;
}

/// READMEs write `npx pkg`, `npx -y pkg` and `npx --yes pkg@latest` for one thing.
QStringList plainArguments(const EntryDraft &draft)
{
    QStringList arguments = draft.arguments;
    if (draft.command == "npx" && (arguments.value(0) == "-y" || arguments.value(0) == "--yes"))
        arguments.removeFirst();
    if ((draft.command == "npx" || draft.command == "uvx") && arguments.value(0).endsWith("@latest"))
        arguments.first().chop(qsizetype(qstrlen("@latest")));
    return arguments;
}

} // namespace

QStringList serverKey(const YamlValue &entry, const Environment &environment)
{
    VariableExpander expander(environment);
    expander.setWorkspace("${workspaceFolder}");
    const YamlValue expanded = withoutWrapper(expander.expand(entry));
    const EntryDraft draft = draftOf({}, expanded);
    if (!draft.url.isEmpty()) {
        const QUrl url = QUrl(draft.url).adjusted(QUrl::StripTrailingSlash);
        const QString address = url.isValid() ? url.toString() : draft.url;
        return QStringList{address.endsWith(u'/') ? address.chopped(1) : address,
                           expanded["oauth"]["client_id"].toText(), expanded["oauth"]["scope"].toText()}
               + sortedPairs(draft.headers, Qt::CaseInsensitive);
    }
    const QString home = environment.userHome();
    const QStringList arguments = plainArguments(draft);
    const QDir folder(QDir(home).absoluteFilePath(expandTilde(draft.workingDirectory, home)));
    const QString program =
        isPath(draft.command) ? folder.absoluteFilePath(expandTilde(draft.command, home)) : draft.command;
    return QStringList{QDir::cleanPath(program), QDir::cleanPath(folder.path()), QString::number(arguments.size())}
           + arguments + sortedPairs(draft.environment, Qt::CaseSensitive);
}

QStringList sameServers(const ConfigContents &contents, const DraftEdit &edit)
{
    const YamlValue entry = entryOf(edit);
    const QStringList key = serverKey(entry, contents.environment);
    const YamlValue servers = contents.root[serversKey];
    QStringList names;
    for (qsizetype i = 0; i < servers.keys().size(); ++i) {
        const bool lacksSandbox = wrapperOf(entry) && !wrapperOf(servers.items()[i]);
        if (!lacksSandbox && serverKey(servers.items()[i], contents.environment) == key)
            names.append(servers.keys()[i]);
    }
    return names;
}

YamlValue entryOf(const DraftEdit &edit)
{
    const Result<YamlDocument> others = parseYaml(edit.otherKeys);
    return withDraftApplied(others ? others->root.value : YamlValue(), {}, edit.draft);
}

} // namespace patchbay
