#include "core/import/draftbuilder.h"

#include "core/config/entry/entrychecks.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/import/localserver.h"
#include "core/import/sources/references.h"
#include "core/import/sources/translators.h"
#include "core/import/suggestedname.h"

#include <QRegularExpression>

namespace patchbay {

namespace {

/// Some agents keep the command, the URL or the headers in a section.
YamlValue withSectionsFlattened(YamlValue entry)
{
    for (const QString section : {"transport", "config", "requestInit"}) {
        const YamlValue nested = entry[section];
        if (!nested.isMap() || (section == "config" && (entry.contains("command") || entry.contains("url"))))
            continue;
        entry.remove(section);
        for (const QString &key : nested.keys())
            entry.set(key, nested[key]);
    }
    return entry;
}

/// Returns the patterns to ask about.
QStringList writeFilter(Translation &server)
{
    // An entry in Hermes' own terms may also have a list in another agent's.
    if (YamlValue own = server.entry["tools"]; own.isMap() && server.tools.toFilter() != ToolRules::Filter()) {
        if (own["include"].isNull())
            server.tools.block(textsIn(own["exclude"]));
        else
            server.tools.allowOnly(textsIn(own["include"]));
        own.remove("include");
        own.remove("exclude");
        server.entry.set("tools", own);
    }
    const ToolRules::Filter filter = server.tools.toFilter();
    if (filter.include)
        server.put("tools", "include", listOfTexts(*filter.include));
    else if (!filter.exclude.isEmpty())
        server.put("tools", "exclude", listOfTexts(filter.exclude));
    if (!filter.isExact)
        server.keepInAgent(Message::tr(
            "Its tool rules do not fit into one filter, so fewer tools are enabled here. Check its filter."));
    if (!filter.asks.isEmpty())
        server.notes.append(
            Message::tr("%1 asks before each call of: %2.").arg(server.agent).arg(filter.asks.join(", ")));
    return filter.asks;
}

void completeLocalServer(EntryDraft &draft, Translation &server, const Source &source, const Environment *environment)
{
    splitCommand(draft);
    if (source.name == "hermes")
        return;
    if (source.startsInProject || !server.project.isEmpty())
        startInProject(draft, server.project);
    // Codex hands on only the variables that the entry lists.
    if (source.name == "codex" && server.file.isAgentsOwn())
        return;
    for (const QString &name : variablesForContainer(draft)) {
        draft.environment.append({name, "${" + name + u'}'});
        if (environment && !environment->value(name))
            server.keepInAgent(
                Message::tr("It passes “%1” to its container, and that variable is not set here. Add it to .env.")
                    .arg(name));
    }
}

/// A value of the wrong type stays as it is, so that saving is refused with its cause.
YamlValue keysOutsideDraft(YamlValue entry)
{
    for (const QString key :
         {"command", "args", "env", "cwd", "url", "headers", "transport", "timeout", "connect_timeout"}) {
        const QList<Problem> problems = checkEntryKeys(YamlValue::map({key}, {entry[key]}));
        if (std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) == 0)
            entry.remove(key);
    }
    return entry;
}

void noteLeftOutKeys(Translation &server, bool isLocal)
{
    const auto saysSomething = [](const YamlValue &value) {
        return !value.items().isEmpty() || !value.toText().isEmpty();
    };
    QStringList leftOut = server.rest.keys();
    leftOut.removeIf([&](const QString &key) { return key == "name" || !saysSomething(server.rest[key]); });
    for (const QString &key : isLocal ? QStringList{"headers"} : QStringList{"command", "args", "env", "cwd"}) {
        if (saysSomething(server.entry[key]))
            leftOut.append(key);
    }
    if (!leftOut.isEmpty())
        server.notes.append(Message::tr("Left out, since these do not apply here: %1.").arg(leftOut.join(", ")));
}

} // namespace

std::optional<ImportedEntry> importEntry(const ForeignEntry &foreign, const Source &source, const SourceFile &file,
                                         const Environment *environment)
{
    Translation server{.file = file,
                       .agent = source.title(),
                       .name = foreign.name,
                       .project = foreign.project,
                       .rest = withSectionsFlattened(foreign.value)};
    if (!server.project.isEmpty())
        server.mustStay = Message::tr("It is only for the project %1.").arg(server.project);
    checkLiteralReferences(server, source);
    source.translate(server);
    if (!server.isServer)
        return std::nullopt;
    translateCommonKeys(server);
    if (source.name != "hermes")
        translateReferences(server, source);

    ImportedEntry imported{.path = foreign.path, .asks = writeFilter(server)};
    EntryDraft &draft = imported.edit.draft = draftOf(foreign.name, server.entry);
    if (draft.url.isEmpty())
        completeLocalServer(draft, server, source, environment);
    if (draft.name.isEmpty())
        draft.name = suggestedName(draft).isEmpty() ? "server" : suggestedName(draft);
    if (server.isOff)
        server.entry.set("enabled", YamlValue::boolean(false));
    imported.edit.otherKeys = yamlTextOf(keysOutsideDraft(server.entry));
    noteLeftOutKeys(server, draft.url.isEmpty());
    imported.notes = server.notes;
    imported.mustStay = server.mustStay;
    if (const Result<EntryChange> plan = planDraft({}, imported.edit); !plan)
        imported.mustStay = plan.error().message;
    return imported;
}

} // namespace patchbay
