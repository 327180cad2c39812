#include "app/cli/console.h"
#include "app/cli/terminalinput.h"
#include "app/cli/verbs.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

namespace {

/// As in the JSON, and for a user.
std::pair<const char *, QString> namesOf(AgentConnection::State state)
{
    switch (state) {
    case AgentConnection::State::NotConnected:
        return {"not-connected", Invocation::tr("not connected")};
    case AgentConnection::State::Pasted:
        return {"pasted", Invocation::tr("set up by hand")};
    case AgentConnection::State::NeedsRestart:
        return {"needs-restart", Invocation::tr("needs restart")};
    case AgentConnection::State::Connected:
        return {"connected", Invocation::tr("connected")};
    case AgentConnection::State::Broken:
        return {"broken", Invocation::tr("needs repair")};
    }
    Q_UNREACHABLE();
}

/// Those that are installed or have an access.
QList<AgentConnection> agentsToList(const AgentSurvey &survey, const AgentsConfig &config)
{
    QList<AgentConnection> listed = survey.agents;
    listed.removeIf([&](const AgentConnection &each) { return !each.isInstalled && !config.accessOf(each.agent); });
    for (const QString &name : config.agentNames()) {
        if (!knownAgent(name))
            listed.append({name});
    }
    return listed;
}

QString accessSummary(const AgentAccess *access)
{
    if (!access)
        return "-";
    const QString servers = !access->servers             ? Invocation::tr("all")
                            : access->servers->isEmpty() ? Invocation::tr("none")
                                                         : access->servers->join(", ");
    return access->readOnly ? Invocation::tr("%1 (read-only)").arg(servers) : servers;
}

void listAgents(Invocation &run, const AgentSurvey &survey)
{
    const AgentsConfig &config = run.host().config().agents;
    Json items = Json::array();
    QList<QStringList> table{{Invocation::tr("AGENT"), Invocation::tr("STATE"), Invocation::tr("RUNNING"),
                              Invocation::tr("SERVERS"), Invocation::tr("CONFIG")}};
    QStringList problems;
    for (const AgentConnection &each : agentsToList(survey, config)) {
        const bool isKnown = !each.configFile.isEmpty();
        const auto running = std::ranges::count(run.host().agents().agents, each.agent, &AgentInfo::access);
        const auto [state, stateText] = namesOf(each.state);
        items.push_back({{"name", each.agent},
                         {"config", isKnown ? Json(each.configFile) : Json()},
                         {"connected", each.hasEntry()},
                         {"state", isKnown ? Json(state) : Json()},
                         {"problem", each.problem.isEmpty() ? Json() : Json(each.problem.toEnglish())},
                         {"running", running}});
        table.append({each.agent, isKnown ? stateText : "-", QString::number(running),
                      accessSummary(config.accessOf(each.agent)), each.configFile});
        if (!each.problem.isEmpty())
            problems.append(each.problem.toString());
    }
    if (run.wantsJson()) {
        console::printJson(Json{{"agents", std::move(items)}});
    } else if (items.empty()) {
        console::print(Invocation::tr(
            "No supported agent was found, and none has been added. Add one with:\n  patchbay-cli access NAME --all-servers"));
    } else {
        console::printTable(table);
        std::ranges::for_each(problems, console::note);
    }
    run.finish();
}

Json previewToJson(const ConnectionPreview &preview, bool hasChanged)
{
    const auto english = [](const QList<Message> &messages) {
        std::vector<QString> texts;
        std::ranges::transform(messages, std::back_inserter(texts), &Message::toEnglish);
        return texts;
    };
    Json servers = Json::array();
    for (const ServerMove &move : preview.servers)
        servers.push_back(
            {{"name", move.name}, {"moves", move.moves}, {"notes", english(QList{move.outcome} + move.notes)}});
    return {{"changed", hasChanged},
            {"config", preview.configFile},
            {"diff", std::vector<QString>(preview.diff.begin(), preview.diff.end())},
            {"servers", servers},
            {"notes", english(preview.notes)}};
}

void printPreview(const ConnectionPreview &preview)
{
    if (!preview.diff.isEmpty())
        console::print(preview.configFile + ":\n" + preview.diff.join(u'\n') + u'\n');
    for (const ServerMove &move : preview.servers) {
        console::print(move.name + ": " + move.outcome.toString());
        for (const Message &note : move.notes)
            console::print("  " + note.toString());
    }
    for (const Message &note : preview.notes)
        console::print(note.toString());
}

/// Shows the preview, asks if a user is there, and then sends the edit.
template<typename Edit>
void confirmAndSend(Invocation &run, const ConnectionPreview &preview, const Edit &edit, const QString &question)
{
    const auto conclude = [&run, preview](const EditReceipt &receipt) {
        const QString done = Invocation::tr("%1. If it is running, restart it.").arg(receipt.summary.toString());
        run.finishWith(previewToJson(preview, receipt.changed), receipt.changed ? done
                                                                : preview.changesAnything
                                                                    ? Invocation::tr("Nothing was changed.")
                                                                    : Invocation::tr("Nothing to change."));
    };
    if (!run.wantsJson())
        printPreview(preview);
    if (run.options().isSet("dry-run") || !preview.changesAnything) {
        conclude({});
    } else if (!isInputATerminal()) {
        run.then(edit, conclude);
    } else {
        askYesOrNo(question, &run, [&run, edit, conclude](bool yes) {
            if (yes)
                run.then(edit, conclude);
            else
                conclude({});
        });
    }
}

} // namespace

void agents(Invocation &run)
{
    if (const std::optional<Error> &error = run.host().config().agents.error)
        run.fail(*error);
    else
        run.then(FindAgents{}, [&run](const AgentSurvey &survey) { listAgents(run, survey); });
}

void connectAgent(Invocation &run)
{
    const ConnectAgent edit{run.operands().first(), run.options().isSet("adopt")};
    run.then(PreviewConnect{edit.agent, edit.adopt}, [&run, edit](const ConnectionPreview &preview) {
        confirmAndSend(run, preview, edit, Invocation::tr("Connect %1?").arg(agentTitle(edit.agent)));
    });
}

void disconnectAgent(Invocation &run)
{
    const DisconnectAgent edit{run.operands().first()};
    run.then(PreviewDisconnect{edit.agent}, [&run, edit](const ConnectionPreview &preview) {
        confirmAndSend(run, preview, edit, Invocation::tr("Disconnect %1?").arg(agentTitle(edit.agent)));
    });
}

} // namespace patchbay::verbs
