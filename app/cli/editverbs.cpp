#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "core/base/text.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace patchbay::verbs {
namespace {

using Action = FilterChange::Action;

/// Only a whole list can show that.
void warnOfUnusedRules(const ServerStatus &server)
{
    const KnownTools known = server.tools.knownTools();
    const QStringList &rules = server.filter.activeRules();
    const QList<qsizetype> matches = RuleSet(rules).countMatches(known.names);
    for (qsizetype i = 0; known.complete && i < rules.size(); ++i) {
        if (matches[i] == 0)
            console::note(
                Invocation::tr("%1: the rule “%2” matches none of its known tools.").arg(server.name, rules[i]));
    }
}

/// A checkbox exists only for a tool, so these mistakes are the command line's own.
Status checkToolName(const QString &name, const ServerStatus &server)
{
    const KnownTools known = server.tools.knownTools();
    if (known.names.contains(name))
        return Done{};
    if (QStringList{"list_resources", "read_resource", "list_prompts", "get_prompt"}.contains(name))
        return Error{ErrorKind::BadInput,
                     Message::tr("“%1” is a utility tool, which rules do not apply to. Use --resources or --prompts.")
                         .arg(name)};
    if (isPattern(name))
        console::note(
            Invocation::tr("“%1” is taken as one tool’s name. For a pattern, use --include or --exclude.").arg(name));
    return Done{};
}

void confirm(Invocation &run, const EditReceipt &receipt)
{
    run.print(receipt);
    if (const ServerStatus *server = run.host().server(run.operands().first())) {
        for (const Problem &problem : server->problems)
            console::note(server->name + ": " + problem.message().toString());
        if (receipt.filterChanged)
            warnOfUnusedRules(*server);
    }
    if (!receipt.warning.isEmpty())
        console::note(receipt.warning.toString());
    if (receipt.changed && receipt.filterChanged)
        console::note(Invocation::tr("If Hermes is running, enter /reload-mcp there to apply filter changes."));
    run.finish();
}

template<typename C>
void edit(Invocation &run, C command)
{
    run.host().send(std::move(command), &run, [&run](const Result<EditReceipt> &receipt) {
        if (receipt) {
            confirm(run, *receipt);
            return;
        }
        run.fail(receipt.error());
        if (receipt.error().kind == ErrorKind::RuleConflict)
            console::note(Invocation::tr(
                "Nothing was changed. Remove that pattern with --drop, or replace it with names in Patchbay’s window."));
    });
}

Result<QList<FilterChange>> changesFor(const QString &option, const QString &value, const ServerStatus &server)
{
    const ToolFilter &filter = server.filter;
    if (const Status named = option == "hide" || option == "expose" ? checkToolName(value, server) : Done{}; !named)
        return named.error();
    if (option == "resources" || option == "prompts") {
        if (value != "on" && value != "off")
            return Error{ErrorKind::BadInput, Message::tr("--%1 takes on or off.").arg(option)};
        return QList<FilterChange>{
            {.action = option == "resources" ? Action::SetResources : Action::SetPrompts, .on = value == "on"}};
    }
    QList<FilterChange> changes;
    if (option == "drop") {
        if (filter.include && filter.include->contains(value))
            changes.append({Action::DropInclude, {value}});
        if (filter.exclude.contains(value) || changes.isEmpty())
            changes.append({Action::DropExclude, {value}});
    }
    static const QHash<QString, Action> actions{{"hide", Action::Hide},
                                                {"expose", Action::Expose},
                                                {"include", Action::AddInclude},
                                                {"exclude", Action::AddExclude}};
    if (actions.contains(option))
        changes.append({actions[option], {value}});
    return changes;
}

void showFilter(Invocation &run, const ToolFilter &filter)
{
    const auto rules = [](const QStringList &list) { return Json(std::vector<QString>(list.begin(), list.end())); };
    const Json document{{"include", filter.include ? rules(*filter.include) : Json()},
                        {"exclude", rules(filter.exclude)},
                        {"resources", filter.resources},
                        {"prompts", filter.prompts}};
    if (run.wantsJson()) {
        console::printJson(document);
    } else {
        for (const auto &[key, value] : document.items())
            console::print(QString::fromStdString(key) + ": " + QString::fromUtf8(dumpJson(value)));
    }
    run.finish();
}

void changeFilter(Invocation &run, const ServerStatus &server)
{
    ChangeFilter command{server.name, {}};
    QHash<QString, qsizetype> uses;
    for (const QString &option : run.options().optionNames()) {
        if (option == "json" || option == "restart-engine")
            continue;
        const Result<QList<FilterChange>> changes =
            changesFor(option, run.options().values(option).value(uses[option]++), server);
        if (!changes) {
            run.fail(changes.error());
            return;
        }
        command.changes += *changes;
    }
    if (!command.changes.isEmpty()) {
        edit(run, command);
        return;
    }
    warnOfUnusedRules(server);
    showFilter(run, server.filter);
}

Result<NamedValues> namedValues(const Invocation &run, const QString &option, QChar separator)
{
    NamedValues values;
    for (const QString &text : run.options().values(option)) {
        if (!text.contains(separator))
            return Error{ErrorKind::BadInput, Message::tr("--%1 takes NAME%2VALUE.").arg(option).arg(separator)};
        values.append({text.section(separator, 0, 0).trimmed(), text.section(separator, 1).trimmed()});
    }
    return values;
}

Result<EntryDraft> draftFor(const Invocation &run)
{
    const QCommandLineParser &options = run.options();
    const QStringList operands = run.operands();
    const bool remote = options.isSet("url");
    if (remote == (operands.size() > 1))
        return Error{ErrorKind::BadInput, Message::tr("Give either --url URL, or -- COMMAND ARGS….")};
    if (remote ? options.isSet("env") || options.isSet("cwd") : options.isSet("header") || options.isSet("sse"))
        return Error{ErrorKind::BadInput,
                     Message::tr("--header and --sse go with --url; --env and --cwd go with a command.")};
    if (remote && options.isSet("sandbox"))
        return Error{ErrorKind::BadInput,
                     Message::tr("--sandbox goes with a command. A server with a URL runs elsewhere.")};
    const Result<NamedValues> values = remote ? namedValues(run, "header", u':') : namedValues(run, "env", u'=');
    if (!values)
        return values.error();

    EntryDraft draft{operands.first()};
    if (remote) {
        draft.transport = options.isSet("sse") ? TransportKind::Sse : TransportKind::Http;
        draft.url = options.value("url");
        draft.headers = *values;
        return draft;
    }
    // A path that was typed in a shell means the shell's directory, which says nothing about another machine.
    const auto absolute = [&run](const QString &path) {
        return run.isRemote() || path.startsWith(u'~') || path.startsWith("${")
                   ? path
                   : QDir::cleanPath(QDir::current().absoluteFilePath(path));
    };
    draft.command = isPath(operands[1]) ? absolute(operands[1]) : operands[1];
    draft.arguments = operands.sliced(2);
    for (QString &argument : draft.arguments) {
        const bool explicitlyRelative =
            argument == "." || argument == ".." || argument.startsWith("./") || argument.startsWith("../");
        if (!options.isSet("cwd") && (explicitlyRelative || (argument.contains(u'.') && QFileInfo(argument).isFile())))
            argument = absolute(argument);
    }
    draft.workingDirectory = options.isSet("cwd") ? absolute(options.value("cwd")) : QString();
    draft.environment = *values;
    return draft;
}

} // namespace

void enable(Invocation &run)
{
    edit(run, SwitchServer{run.operands().first(), true});
}

void disable(Invocation &run)
{
    edit(run, SwitchServer{run.operands().first(), false});
}

void filter(Invocation &run)
{
    const QString name = run.operands().first();
    run.then(LoadCachedTools{name}, [&run, name](Done) {
        if (const ServerStatus *server = run.host().server(name))
            changeFilter(run, *server);
        else
            run.fail(unknownServer(name, run.host().config().serverNames));
    });
}

void add(Invocation &run)
{
    const Result<EntryDraft> draft = draftFor(run);
    if (!draft) {
        run.fail(draft.error());
        return;
    }
    if (maskedDraft(*draft) != *draft)
        console::note(Invocation::tr(
            "This server’s config seems to contain a secret. To keep it out of config.yaml, set it in .env and write '${VARIABLE}'."));
    edit(run, SaveServer{{std::nullopt, run.options().isSet("sandbox") ? sandboxedDraft(*draft) : *draft}});
}

void remove(Invocation &run)
{
    if (const ServerStatus *server = run.host().server(run.operands().first()); server && server->signIn.signedIn)
        console::note(Invocation::tr(
            "The server’s sign-in stays on disk, for a server of the same name. Only “logout” revokes a sign-in."));
    edit(run, RemoveServer{run.operands().first()});
}

} // namespace patchbay::verbs
