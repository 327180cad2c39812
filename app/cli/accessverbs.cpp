#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "core/base/bytes/rawjson.h"
#include "core/base/text.h"
#include "core/platform/operatingsystem.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

namespace {

Json arrayOf(const QStringList &texts)
{
    return std::vector<QString>(texts.begin(), texts.end());
}

QString listOrNone(const QStringList &texts)
{
    return texts.isEmpty() ? Invocation::tr("none") : texts.join(", ");
}

QString serversText(const AgentAccess &access)
{
    return access.servers ? listOrNone(*access.servers) : Invocation::tr("all");
}

bool isAnySet(const Invocation &run, const QStringList &options)
{
    return std::ranges::any_of(options, [&](const QString &option) { return run.options().isSet(option); });
}

template<typename C>
void sendEdit(Invocation &run, C command)
{
    run.then(std::move(command), [&run](const EditReceipt &receipt) {
        run.print(receipt);
        run.finish();
    });
}

void showAccess(Invocation &run, const AgentAccess &access)
{
    const std::optional<qint64> budget = ListLimits::of(access).tokens;
    run.finishWith({{"servers", access.servers ? arrayOf(*access.servers) : Json()},
                    {"readOnly", access.readOnly},
                    {"mode", modeName(access.mode)},
                    {"budget", budget ? Json(*budget) : Json()},
                    {"block", arrayOf(access.block)},
                    {"ask", arrayOf(access.ask)},
                    {"allow", arrayOf(access.allow)}},
                   Invocation::tr("servers: %1\nread-only: %2\nmode: %3\nbudget: %4\nblock: %5\nask: %6\nallow: %7")
                       .arg(serversText(access), access.readOnly ? "on" : "off", modeName(access.mode),
                            budget ? QString::number(*budget) : Invocation::tr("none"), listOrNone(access.block),
                            listOrNone(access.ask), listOrNone(access.allow)));
}

Result<AccessChange> accessChangeIn(const QCommandLineParser &options)
{
    AccessChange change{.allServers = options.isSet("all-servers"),
                        .resetsBudget = options.value("budget") == "default",
                        .drop = options.values("drop"),
                        .allow = options.values("allow"),
                        .ask = options.values("ask"),
                        .block = options.values("block")};
    if (options.isSet("servers") && change.allServers)
        return Error{ErrorKind::BadInput, Message::tr("Give either --servers or --all-servers.")};
    if (options.isSet("servers")) {
        change.servers.emplace();
        for (const QString &name : options.values("servers").join(u',').split(u',')) {
            if (!name.trimmed().isEmpty())
                change.servers->append(name.trimmed());
        }
    }
    if (options.isSet("read-only")) {
        const QString value = options.value("read-only");
        if (value != "on" && value != "off")
            return Error{ErrorKind::BadInput, Message::tr("--%1 takes on or off.").arg("read-only")};
        change.readOnly = value == "on";
    }
    change.mode = modeNamed(options.value("mode"));
    if (options.isSet("mode") && !change.mode)
        return Error{ErrorKind::BadInput, Message::tr("--mode takes auto, list or search.")};
    if (options.isSet("budget") && !change.resetsBudget) {
        bool isNumber = false;
        change.tokenBudget = options.value("budget").toUInt(&isNumber);
        if (!isNumber && options.value("budget") != "none")
            return Error{ErrorKind::BadInput, Message::tr("--budget takes a number of tokens, none or default.")};
    }
    return change;
}

/// Only a whole list can show that a rule matches nothing. Agents see other names than rules use, so that is a common
/// slip.
void warnOfIdleRule(const Invocation &run, const AgentAccess &access, const QString &rule, bool isBlock)
{
    const QString name = serverOfRule(rule, run.host().config().serverNames);
    const ServerStatus *server = run.host().server(name);
    if (!server || !server->tools.knownTools().complete)
        return;
    const QString pattern = rule.mid(name.size() + 1);
    QStringList names;
    std::ranges::transform(server->tools.tools, std::back_inserter(names), &Tool::name);
    const QString nearest = nearMiss(pattern.section("__", -1), names);
    if (RuleSet({pattern}).countMatches(names).first() == 0)
        console::note(nearest.isEmpty()
                          ? Invocation::tr("The rule “%1” currently matches no tool.").arg(rule)
                          : Invocation::tr("The rule “%1” currently matches no tool. Did you mean “%2:%3”?")
                                .arg(rule, name, nearest));
    else if (!isBlock && names.contains(pattern)
             && AccessRules(access).permissionOf(name, pattern) == Permission::Block)
        console::note(
            Invocation::tr("Another rule still blocks “%1”. To be asked instead, give both --allow %2 and --ask %2.")
                .arg(pattern, quotedForTerminal(rule)));
}

void changeAccess(Invocation &run, const ChangeAccess &command)
{
    const AgentsConfig &config = run.host().config().agents;
    QStringList others;
    std::ranges::transform(config.accesses, std::back_inserter(others), &AgentAccess::agent);
    std::ranges::transform(knownAgents(), std::back_inserter(others), &KnownAgent::name);
    const QString similar = others.contains(command.agent) ? QString() : nearMiss(command.agent, others);

    const QStringList rules = command.change.block + command.change.ask;
    for (const QString &rule : rules)
        run.host().send(LoadCachedTools{serverOfRule(rule, run.host().config().serverNames)}, &run,
                        [](const Status &) {}); // The edit names an unknown server.
    run.then(command, [&run, command, rules, similar](const EditReceipt &receipt) {
        run.print(receipt);
        if (!similar.isEmpty())
            console::note(Invocation::tr("“%1” is a new agent. Did you mean “%2”?").arg(command.agent, similar));
        if (command.agent.compare("hermes", Qt::CaseInsensitive) == 0)
            console::note(Invocation::tr("Hermes connects to servers directly, so access rules do not apply to it."));
        const AgentAccess *access = run.host().config().agents.accessOf(command.agent);
        for (const QString &rule : access ? rules : QStringList())
            warnOfIdleRule(run, *access, rule, command.change.block.contains(rule));
        run.finish();
    });
}

/// The verb takes the server's own name for a tool.
Status checkOwnName(const Invocation &run, const QString &server, const QString &tool)
{
    const AgentsConfig &config = run.host().config().agents;
    if (config.error)
        return *config.error;
    const KnownTools known = run.host().server(server) ? run.host().server(server)->tools.knownTools() : KnownTools();
    const QString own = AgentScope(config, {}).ownNameOf(server, tool);
    if (own == tool || known.names.contains(tool))
        return Done{};
    return Error{ErrorKind::UnknownName,
                 Message::tr("“%1” is your custom name for “%2”. Use the original name here.").arg(tool).arg(own)};
}

void showOverride(Invocation &run, const ToolOverride &override)
{
    const auto textOrNull = [](const QString &text) { return text.isEmpty() ? Json() : Json(text); };
    RawObject pins;
    QStringList pinTexts;
    for (const auto &[key, json] : override.pins) {
        pins.append({RawJson::string(key), RawJson::read(json.toUtf8())});
        pinTexts.append(key + u'=' + json);
    }
    const QString own = Invocation::tr("the server’s own");
    run.finishWith({{"name", textOrNull(override.name)},
                    {"description", textOrNull(override.description)},
                    {"pins", pins.toRaw().toJson()}},
                   Invocation::tr("name: %1\ndescription: %2\npinned: %3")
                       .arg(override.name.isEmpty() ? own : override.name,
                            override.description.isEmpty() ? own : override.description, listOrNone(pinTexts)));
}

Result<OverrideChange> overrideChangeIn(const QCommandLineParser &options)
{
    OverrideChange change{.resets = options.isSet("reset"), .unpin = options.values("unpin")};
    if (options.isSet("name"))
        change.name = options.value("name");
    if (options.isSet("description"))
        change.description = options.value("description");
    for (const QString &pin : options.values("pin")) {
        if (!pin.contains(u'='))
            return Error{ErrorKind::BadInput, Message::tr("--pin takes KEY=JSON, as in --pin 'team=\"acme\"'.")};
        change.pin.append({pin.section(u'=', 0, 0), pin.section(u'=', 1)});
    }
    return change;
}

/// A server may take arguments that its schema does not name, so this is no error.
void warnOfUnknownPins(Invocation &run, const ChangeOverride &command, std::function<void()> next)
{
    run.host().send(
        DescribeTool{command.server, command.tool}, &run,
        [command, next = std::move(next)](const Result<ToolDetails> &details) {
            for (const auto &[key, json] : details ? command.change.pin : NamedValues()) {
                const auto parameter = std::ranges::find(details->parameters, key, &ToolDetails::Parameter::name);
                if (parameter == details->parameters.end())
                    console::note(Invocation::tr("“%1” has no parameter named “%2”.").arg(command.tool, key));
                else if (!fitsType(json, parameter->type))
                    console::note(Invocation::tr("“%1” takes a value of type %2.").arg(key, parameter->type));
            }
            next();
        });
}

void printHits(Invocation &run, const QList<ToolHit> &hits)
{
    Json items = Json::array();
    QList<QStringList> table{{Invocation::tr("SERVER"), Invocation::tr("TOOL"), Invocation::tr("DESCRIPTION")}};
    for (const ToolHit &hit : hits) {
        const OfferedTool &tool = hit.tool;
        items.push_back({{"server", tool.server},
                         {"name", tool.name},
                         {"exposedName", tool.exposedName},
                         {"summary", tool.summary}});
        table.append({tool.server, tool.name, tool.summary});
    }
    if (run.wantsJson())
        console::printJson(Json{{"tools", std::move(items)}});
    else if (hits.isEmpty())
        console::print(Invocation::tr("No tool matches."));
    else
        console::printTable(table);
    run.finish();
}

} // namespace

void access(Invocation &run)
{
    const QString agent = run.operands().first();
    const bool changes =
        isAnySet(run, {"servers", "all-servers", "read-only", "mode", "budget", "block", "ask", "allow", "drop"});
    const Result<AccessChange> change = accessChangeIn(run.options());
    if (changes && run.options().isSet("remove"))
        run.fail({ErrorKind::BadInput, Message::tr("--remove cannot be combined with other changes.")});
    else if (run.options().isSet("remove"))
        sendEdit(run, RemoveAccess{agent});
    else if (!change)
        run.fail(change.error());
    else if (changes)
        changeAccess(run, {agent, *change});
    else if (const Result<AgentAccess> access = run.host().config().agents.findAccess(agent))
        showAccess(run, *access);
    else
        run.fail(access.error());
}

void overrideTool(Invocation &run)
{
    const Result<OverrideChange> change = overrideChangeIn(run.options());
    if (!change) {
        run.fail(change.error());
        return;
    }
    const ChangeOverride command{run.operands().first(), run.operands().last(), *change};
    // An override can still be reset when its server has gone.
    run.host().send(LoadCachedTools{command.server}, &run, [&run, command](const Status &loaded) {
        if (const Status named = loaded ? checkOwnName(run, command.server, command.tool) : loaded;
            !named && (loaded || !run.options().isSet("reset")))
            run.fail(named.error());
        else if (isAnySet(run, {"name", "description", "pin", "unpin", "reset"}))
            warnOfUnknownPins(run, command, [&run, command] { sendEdit(run, command); });
        else
            showOverride(run, run.host().config().agents.overrideOf(command.server, command.tool));
    });
}

void search(Invocation &run)
{
    SearchTools command{.query = run.operands().join(u' ').simplified(),
                        .keepsSubstrings = !run.options().isSet("limit"),
                        .agent = run.options().value("agent")};
    if (run.options().isSet("limit"))
        command.limit = run.options().value("limit").toInt();
    if (command.query.isEmpty())
        run.fail({ErrorKind::BadInput, Message::tr("Give some words to search for.")});
    else if (command.limit < 1)
        run.fail({ErrorKind::BadInput, Message::tr("--limit takes a whole number above 0.")});
    else
        run.then(AwaitServers{},
                 [&run, command](Done) { run.then(command, std::bind_front(printHits, std::ref(run))); });
}

void token(Invocation &run)
{
    const QString agent = run.options().value("agent");
    const auto print = [&run](const QString &token) { run.finishWith({{"token", token}}, token); };
    if (run.options().isSet("revoke"))
        run.then(RevokeToken{agent}, [&run](bool hadOne) {
            run.finishWith({{"changed", hadOne}},
                           hadOne ? Invocation::tr("The token is revoked.") : Invocation::tr("Nothing to change."));
        });
    else if (agent.isEmpty())
        run.then(ReadEndpointToken{}, print);
    else
        run.then(ReadAgentToken{agent}, print);
}

} // namespace patchbay::verbs
