#include "core/engine/servers/serversignin.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

Error whyNoSignIn(const ServerEntry &entry)
{
    const ConnectionSettings &connection = entry.connection;
    const Message cause =
        connection.transport == TransportKind::Stdio
            ? Message::tr("“%1” is a local program. Only a server with a URL has a sign-in.")
        : connection.auth == AuthChoice::Other
            ? Message::tr("The “auth” of “%1” is not “oauth”. To sign in, set “auth: oauth”.")
            : Message::tr(
                  "“%1” sends a key of its own. To sign in instead, remove its Authorization header or the user in its URL.");
    return entry.invalidity().value_or(Error{ErrorKind::InvalidEntry, cause.arg(entry.name)});
}

void withAccount(const EngineContext &engine, Job &job, const QString &name, std::function<void(Supervisor &)> next)
{
    const auto isRouteKnown = [&engine](const Supervisor &server) {
        if (!server.account() || !needsLoginShell(server.entry()))
            return true;
        engine.servers.askLoginShell();
        return engine.config.knowsLoginShell();
    };
    engine.whenEach(job, {name}, isRouteKnown, [&engine, &job, name, next = std::move(next)] {
        if (Supervisor *server = engine.serverFor(job, name); server && server->account())
            next(*server);
        else if (server)
            job.fail(whyNoSignIn(server->entry()));
    });
}

void afterSignIn(const EngineContext &engine, JobOf<SignInReport> &job, const QString &name, const SignInReport &report)
{
    Supervisor *server = engine.serverFor(job, name);
    if (!server)
        return;
    server->log().add(LogLevel::Info, LogSource::Lifecycle, Message::tr("Signed in."));
    const auto finish = [&engine, name, report, done = job.finisher()](const Result<EditReceipt> &edit) {
        // An edit has restarted it already.
        if (const Result<Supervisor *> current = engine.servers.find(name); current && !(edit && edit->changed))
            (*current)->restart();
        const Message unwritten = Message::tr(
            "If you use Hermes, it needs “auth: oauth” in the server’s config to use this sign-in, and that could not be written. %1");
        done(edit ? report : SignInReport{.warning = unwritten.arg(edit.error().message)});
    };
    // Hermes gets nothing from client credentials, so it needs no “auth: oauth” for them.
    if (server->entry().connection.auth == AuthChoice::OAuth || server->entry().oauth.usesClientCredentials) {
        finish(EditReceipt());
        return;
    }
    engine.config.edit(
        {.summary = Message::tr("Set “auth: oauth” for %1").arg(name)},
        [name](const ConfigContents &contents) { return planOAuth(contents, name, {}); }, finish);
}

void signIn(const EngineContext &engine, const SignIn &command, JobOf<SignInReport> &job)
{
    withAccount(engine, job, command.server, [&engine, &job, command](Supervisor &server) {
        if (const std::optional<Error> invalidity = server.entry().invalidity()) {
            job.fail(*invalidity);
            return;
        }
        if (server.entry().oauth.usesClientCredentials && command.method != SignInMethod::AsConfigured) {
            const Message cause = Message::tr(
                "“%1” uses client credentials, so it has no sign-in with a browser or a code. To sign in with your own account, remove its “oauth.flow”.");
            job.fail({ErrorKind::BadInput, cause.arg(command.server)});
            return;
        }
        const ServerSignIn *signIn =
            job.own(makeTask<ServerSignIn>(server, command, job, engine.resources.questions, engine.resources));
        Task::connect(signIn, &ServerSignIn::finished, &job,
                      [&engine, &job, name = command.server](const SignInReport &report) {
                          if (report.failure)
                              job.finish(report);
                          else
                              afterSignIn(engine, job, name, report);
                      });
    });
}

void signOut(const EngineContext &engine, const SignOut &command, JobOf<SignOutReport> &job)
{
    withAccount(engine, job, command.server, [&job](const Supervisor &server) {
        server.account()->signOut(&job, [&job, redactor = server.redactor()](Result<SignOutReport> report) {
            if (report)
                report->warning = redactor.redact(report->warning);
            job.finish(report);
        });
    });
}

void changeOAuth(const EngineContext &engine, const ChangeOAuth &command, JobOf<EditReceipt> &job)
{
    engine.config.edit(
        {.summary = Message::tr("Changed the sign-in settings of %1").arg(command.server)},
        [command](const ConfigContents &contents) { return planOAuth(contents, command.server, command.change); },
        job.finisher());
}

} // namespace

void addSignInService(Handlers &handlers)
{
    handlers.add(signIn, signOut, changeOAuth);
}

} // namespace patchbay
