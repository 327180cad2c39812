// The engine's sign-in facet.

#include "core/engine/engine.h"

#include "core/engine/servers/serversignin.h"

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

} // namespace

void Engine::withAccount(Job *job, const QString &name, std::function<void(Supervisor &)> next)
{
    const auto isRouteKnown = [this](const Supervisor &server) {
        if (!server.account() || !needsLoginShell(server.entry()))
            return true;
        m_registry.askLoginShell();
        return m_store.knowsLoginShell();
    };
    whenEach(job, {name}, isRouteKnown, [this, job, name, next = std::move(next)] {
        if (Supervisor *server = serverFor(job, name); server && server->account())
            next(*server);
        else if (server)
            job->finish(Status(whyNoSignIn(server->entry())));
    });
}

void Engine::run(Job *job, const SignIn &command)
{
    withAccount(job, command.server, [this, job, command](Supervisor &server) {
        if (const std::optional<Error> invalidity = server.entry().invalidity()) {
            job->finish(Status(*invalidity));
            return;
        }
        const ServerSignIn *signIn = job->own(makeTask<ServerSignIn>(server, command, *job, m_questions, m_resources));
        connect(signIn, &ServerSignIn::finished, job, [this, job, name = command.server](const SignInReport &report) {
            if (report.failure)
                job->finish(Result<SignInReport>(report));
            else
                afterSignIn(job, name, report);
        });
    });
}

void Engine::afterSignIn(Job *job, const QString &name, const SignInReport &report)
{
    Supervisor *server = serverFor(job, name);
    if (!server)
        return;
    server->log().add(LogLevel::Info, LogSource::Lifecycle, Message::tr("Signed in."));
    const auto finish = [this, name, report, done = job->finisher<SignInReport>()](const Result<EditReceipt> &edit) {
        // An edit has restarted it already.
        if (const Result<Supervisor *> current = m_registry.find(name); current && !(edit && edit->changed))
            (*current)->restart();
        const Message unwritten = Message::tr(
            "Hermes uses this sign-in only once the entry says “auth: oauth”, which could not be written. %1");
        done(edit ? report : SignInReport{.warning = unwritten.arg(edit.error().message)});
    };
    if (server->entry().connection.auth == AuthChoice::OAuth) {
        finish(EditReceipt());
        return;
    }
    m_store.edit(
        {.summary = Message::tr("Set “auth: oauth” for %1").arg(name)},
        [name](const ConfigContents &contents) { return planOAuth(contents, name, {}); }, finish);
}

void Engine::run(Job *job, const SignOut &command)
{
    withAccount(job, command.server, [job](const Supervisor &server) {
        server.account()->signOut(job, [job, redactor = server.redactor()](Result<SignOutReport> report) {
            if (report)
                report->warning = redactor.redact(report->warning);
            job->finish(report);
        });
    });
}

void Engine::run(Job *job, const ChangeOAuth &command)
{
    edit(job, {.summary = Message::tr("Changed the sign-in settings of %1").arg(command.server)},
         [command](const ConfigContents &contents) { return planOAuth(contents, command.server, command.change); });
}

} // namespace patchbay
