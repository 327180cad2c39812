#include "app/cli/console.h"
#include "app/cli/terminalsignin.h"
#include "app/cli/verbs.h"
#include "app/signin/browserlauncher.h"
#include "core/host/ssh/bridge.h"
#include "core/host/ssh/callbackrelay.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

void daemon(Invocation &run)
{
    const Host &host = run.host();
    const EngineLink &link = host.link();
    if (link.kind == EngineLink::Kind::Attached) {
        const Message cause = Message::tr(
            "An engine is already running for this config, in %1 (process %2). Other commands use that one.");
        run.fail({ErrorKind::CannotStart, cause.arg(link.program).arg(link.process)});
        return;
    }
    if (link.kind != EngineLink::Kind::Hosting) {
        run.fail({ErrorKind::CannotStart, link.problem});
        return;
    }

    console::note(Invocation::tr("The engine for %1 is running, as process %2.")
                      .arg(host.config().file, QString::number(link.process)));
    if (run.options().isSet("until-idle"))
        run.then(AwaitLastClient{}, [&run](Done) { run.finish(); });

    // One line for each change, as a service's journal would want it.
    const auto said = std::make_shared<QHash<QString, QString>>();
    const auto say = [said](const QString &subject, const QString &line) {
        if (std::exchange((*said)[subject], line) != line && !line.isEmpty())
            console::note(line);
    };
    const auto sayConfig = [&host, say] { say({}, host.config().error.value_or(Error()).message.toString()); };
    const auto sayServer = [&host, say](const QString &name) {
        if (const ServerStatus *server = host.server(name); server && isSettled(server->state))
            say(name, QString("%1: %2. %3")
                          .arg(name, stateName(server->state), server->error.value_or(Error()).message.toString())
                          .trimmed());
    };
    QObject::connect(&host, &Host::configChanged, &run, sayConfig);
    QObject::connect(&host, &Host::serverChanged, &run, sayServer);
    sayConfig();
    std::ranges::for_each(host.config().serverNames, sayServer);
}

void secretsCommand(Invocation &run)
{
    const auto report = [&run](Done) {
        const ConfigStatus &config = run.host().config();
        const QString verdict =
            config.runsSecretsCommand ? Invocation::tr("Allowed: %1") : Invocation::tr("Not allowed: %1");
        run.finishWith({{"command", config.secretsCommand}, {"allowed", config.runsSecretsCommand}},
                       config.secretsCommand.isEmpty() ? Invocation::tr("The config has no secrets command.")
                                                       : verdict.arg(config.secretsCommand));
    };
    const QString choice = run.operands().value(0);
    const QString digest = run.host().config().secretsCommandDigest;
    if (choice.isEmpty())
        report({});
    else if (choice != "allow" && choice != "forbid")
        run.fail({ErrorKind::BadInput, Message::tr("“%1” is neither “allow” nor “forbid”.").arg(choice)});
    else if (choice == "allow" && digest.isEmpty())
        run.fail({ErrorKind::EditRefused, Message::tr("The config has no enabled “secrets.command” to allow.")});
    else
        run.then(ChangeSettings{Settings().with("allowed_secrets_command", choice == "allow" ? digest : QString())},
                 report);
}

void reload(Invocation &run)
{

    if (run.host().link().kind != EngineLink::Kind::Attached) {
        run.finishWith({{"reloaded", false}},
                       Invocation::tr("No engine is running for this config, so there is nothing to reload."));
        return;
    }
    run.then(Reload{}, [&run](Done) {
        run.finishWith({{"reloaded", true}},
                       Invocation::tr("The engine has reloaded the config, and is refreshing every server."));
    });
}

void bridge(Invocation &run)
{
    const auto lifetime =
        run.options().isSet("one-shot") ? EngineOptions::Lifetime::OneShot : EngineOptions::Lifetime::Resident;
    auto *bridge = new Bridge({run.home(), processVariables(), lifetime});
    bridge->setParent(&run);
    run.setInterruptHandler([bridge] { bridge->close(); });
    QObject::connect(bridge, &Bridge::closed, &run, [&run] { run.finish(); });
}

void relay(Invocation &run)
{
    const Variables process = processVariables();
    const QStringList operands = run.operands();
    auto *launcher = new BrowserLauncher(process, &run);
    const auto *relay = new CallbackRelay({operands[0], process}, operands[1], systemClock(), &run);

    QObject::connect(launcher, &BrowserLauncher::failed, &run,
                     [](const Error &error) { console::note(error.message.toString()); });
    QObject::connect(
        relay, &CallbackRelay::prompted, &run,
        [launcher, opens = hasVisibleBrowser(process)](const SignInPrompt &prompt) {
            console::note((opens ? Invocation::tr("Opening this link in your browser:\n\n  %1\n")
                                 : Invocation::tr("Open this link in a browser on this machine:\n\n  %1\n"))
                              .arg(prompt.link));
            console::note(Invocation::tr("Waiting at %1 for %2 s.").arg(prompt.callback, secondsText(prompt.timeout)));
            if (opens)
                launcher->open(Browser::System, prompt.link);
        });
    QObject::connect(relay, &CallbackRelay::finished, &run, [&run](const Result<Message> &outcome) {
        if (run.wantsJson())
            console::printJson(
                Json{{"ok", bool(outcome)}, {"error", outcome ? Json() : Json(outcome.error().message.toString())}});
        else if (outcome)
            console::print(outcome->toString());
        if (outcome)
            run.finish();
        else
            run.fail(outcome.error());
    });
}

} // namespace patchbay::verbs
