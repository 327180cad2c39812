#include "app/cli/console.h"
#include "app/cli/terminalsignin.h"
#include "app/cli/verbs.h"
#include "app/signin/browserlauncher.h"
#include "core/host/ssh/bridge.h"
#include "core/host/ssh/callbackrelay.h"

namespace patchbay::verbs {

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
            console::note((opens ? Invocation::tr("A browser opens on this link:\n\n  %1\n")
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
