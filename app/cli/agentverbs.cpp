#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "core/config/edit/entrychange.h"
#include "core/config/filter/toolnames.h"
#include "core/gateway/frontends/httpgateway.h"
#include "core/gateway/frontends/stdiogateway.h"

#include <QDir>

namespace patchbay::verbs {

namespace {

Result<GatewayOptions> gatewayOptionsFor(const Invocation &run)
{
    const QCommandLineParser &parser = run.options();
    const QStringList &known = run.host().config().serverNames;
    if (parser.values("only").size() + int(parser.isSet("toolset")) > 1)
        return Error{ErrorKind::BadInput,
                     Message::tr("--only takes one server. For several, use --toolset once for each.")};
    if (parser.isSet("no-token") && !parser.isSet("http"))
        return Error{ErrorKind::BadInput, Message::tr("--no-token requires --http.")};

    GatewayOptions options{run.isRemote() ? QString() : homeIdOf(run.home()),
                           {.servers = parser.values("only"),
                            .usesOwnNames = parser.isSet("only"),
                            .agent = parser.value("agent"),
                            .searches = parser.isSet("search")}};
    if (const Status admitted = AgentScope(run.host().config().agents, options.session.agent).admits({}); !admitted)
        return admitted.error();
    if (options.session.usesOwnNames && !known.contains(options.session.servers.first()))
        return unknownServer(options.session.servers.first(), known);
    for (const QString &toolset : parser.values("toolset")) {
        const auto server = std::ranges::find(known, toolset, toolsetName);
        if (server == known.end())
            return Error{
                ErrorKind::UnknownName,
                Message::tr(
                    "There is no toolset “%1”. A server’s toolset is “mcp-” followed by its name, as “patchbay-cli tools --json” shows.")
                    .arg(toolset)};
        options.session.servers.append(*server);
    }
    return options;
}

void serveHttp(Invocation &run, const GatewayOptions &options, quint16 port, const QString &token)
{
    const Result<quint16> bound = (new HttpGateway(run.host(), options, token, &run))->listen(port);
    if (!bound) {
        run.fail(bound.error());
        return;
    }
    console::note(Invocation::tr("Serving at http://127.0.0.1:%1/mcp").arg(*bound));
    console::note(token.isEmpty()
                      ? Invocation::tr("Without a token, every program and user of this machine can call these tools.")
                      : Invocation::tr("Agents must send the bearer token that “patchbay-cli token” prints."));
}

/// Goes on with the same as JSON.
void showChanges(Invocation &run, const ServerStatus &server, const QList<Tool> &tools,
                 const std::function<void(const Json &)> &next)
{
    const auto items = std::make_shared<Json>(Json::array());
    const auto report = [next, items] { next(*items); };
    if (tools.isEmpty())
        report();
    for (const Tool &tool : tools) {
        run.then(DescribeTool{server.name, tool.name}, [&run, items, report, tool,
                                                        count = tools.size()](const ToolDetails &details) {
            items->push_back({{"name", tool.name},
                              {"review", reviewName(tool.review)},
                              {"changes", std::vector<QString>(details.changes.begin(), details.changes.end())}});
            if (!run.wantsJson())
                console::print(
                    QString("%1 (%2)\n%3\n").arg(tool.name, reviewName(tool.review), details.changes.join(u'\n')));
            if (std::ssize(*items) == count)
                report();
        });
    }
}

void reviewServer(Invocation &run, const ServerStatus &server)
{
    const QStringList names = run.operands().sliced(1);
    for (const QString &name : names) {
        if (!server.tools.knownTools().names.contains(name)) {
            run.fail({ErrorKind::UnknownName, Message::tr("“%1” has no tool named “%2”.").arg(server.name).arg(name)});
            return;
        }
    }
    QList<Tool> tools = server.tools.tools;
    tools.removeIf([&](const Tool &tool) {
        return tool.review == ToolReview::Approved || (!names.isEmpty() && !names.contains(tool.name));
    });
    constexpr qsizetype maxShown = 1000;
    const qsizetype count = std::min(tools.size(), maxShown);
    const qsizetype more = tools.size() - count;
    tools.resize(count);
    if (more > 0)
        console::note(Invocation::tr("%1 more are not shown. Accept these, and run this again.").arg(more));

    // Only what is shown is accepted, since the server may have changed it again after the user looked.
    AcceptTools acceptance{server.name, {}, server.tools.revision};
    std::ranges::transform(tools, std::back_inserter(acceptance.tools), &Tool::name);
    showChanges(run, server, tools, [&run, acceptance, count, more](const Json &changes) {
        if (run.options().isSet("accept"))
            run.then(acceptance, [&run, changes, count, more](Done) {
                run.finishWith({{"changed", count > 0}, {"tools", changes}, {"more", more}},
                               Invocation::tr("Definitions accepted: %1.").arg(count));
            });
        else
            run.finishWith({{"tools", changes}, {"more", more}},
                           count == 0 ? Invocation::tr("No tool has changed since it was approved.")
                                      : Invocation::tr("To approve these, add --accept."));
    });
}

/// Agents start the endpoint in their project. A desktop program starts it in the home folder or the root instead.
QString projectFolder()
{
    const QDir folder = QDir::current();
    return folder.isRoot() || folder == QDir(userHomeIn(processVariables())) ? QString() : folder.absolutePath();
}

void serveStdio(Invocation &run, GatewayOptions options)
{
    options.started = run.started();
    if (!run.isRemote() && !run.options().isSet("private"))
        options.session.folder = projectFolder();
    const auto *gateway = new StdioGateway(run.host(), options, &run);
    QObject::connect(gateway, &StdioGateway::ended, &run, [&run] { run.finish(); });
    QObject::connect(
        gateway, &StdioGateway::failed, &run, [&run](const Error &error) { run.fail(error); },
        Qt::SingleShotConnection);
}

} // namespace

void serve(Invocation &run)
{
    bool isPort = false;
    const quint16 port = run.options().value("http").toUShort(&isPort);
    const Result<GatewayOptions> options =
        run.options().isSet("http") && !isPort
            ? Error{ErrorKind::BadInput, Message::tr("--http takes a port number, up to 65535.")}
            : gatewayOptionsFor(run);
    run.treatInterruptAsDone();
    if (!options)
        run.fail(options.error());
    else if (!run.options().isSet("http"))
        serveStdio(run, *options);
    else if (run.options().isSet("no-token"))
        serveHttp(run, *options, port, {});
    else
        run.then(ReadEndpointToken{},
                 [&run, options, port](const QString &token) { serveHttp(run, *options, port, token); });
}

void review(Invocation &run)
{
    const QString name = run.operands().first();
    run.then(AwaitServers{{name}}, [&run, name](Done) {
        const ServerStatus *server = run.host().server(name);
        if (!server || !server->tools.isKnown())
            run.fail(server && server->error
                         ? *server->error
                         : Error{ErrorKind::NotConnected,
                                 Message::tr("No tools of “%1” are known yet. Enable the server first.").arg(name)});
        else
            reviewServer(run, *server);
    });
}

} // namespace patchbay::verbs
