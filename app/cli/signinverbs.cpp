#include "app/cli/console.h"
#include "app/cli/terminalsignin.h"
#include "app/cli/verbs.h"
#include "core/config/edit/entrychange.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

namespace {

/// Signs in to each server in turn. One that fails does not stop the others.
class Logins : public QObject
{
public:
    Logins(Invocation &run, SignInMethod method, QStringList servers)
        : QObject(&run)
        , m_run(run)
        , m_terminal(run.host(), processVariables(), method, run.options().isSet("register-afresh"), this)
        , m_left(std::move(servers))
    {
        connect(&m_terminal, &TerminalSignIn::finished, this, &Logins::onFinished);
        startNext();
    }

private:
    void startNext()
    {
        if (!m_left.isEmpty()) {
            m_terminal.start(m_left.first());
            return;
        }
        if (m_run.wantsJson())
            console::printJson(Json{{"servers", m_results}});
        else if (m_results.empty())
            console::print(Invocation::tr("No enabled server uses a sign-in."));
        m_run.finish(m_code);
    }

    void onFinished(const std::optional<Error> &failure)
    {
        const QString name = m_left.takeFirst();
        m_results.push_back(
            {{"name", name}, {"ok", !failure}, {"error", failure ? Json(failure->message.toString()) : Json()}});
        const ServerStatus *server = m_run.host().server(name);
        if (failure)
            m_code = ExitCode::Failed;
        else if (server && !m_run.wantsJson())
            console::print(Invocation::tr("Signed in to %1. %2").arg(name, lifeOf(server->signIn)));
        startNext();
    }

    static QString lifeOf(const SignInStatus &signIn)
    {
        if (signIn.renews)
            return Invocation::tr("The sign-in renews automatically.");
        if (!signIn.expiry)
            return Invocation::tr("The provider did not say when the sign-in expires.");
        return Invocation::tr("The provider gave no refresh token, so the sign-in expires at %1.")
            .arg(signIn.expiry->toLocalTime().toString("yyyy-MM-dd HH:mm t"));
    }

    Invocation &m_run;
    TerminalSignIn m_terminal;
    QStringList m_left;
    Json m_results = Json::array();
    ExitCode m_code = ExitCode::Done;
};

void signInTo(Invocation &run, const QStringList &servers)
{
    using enum SignInMethod;
    static const QHash<QString, SignInMethod> flows{{"browser", Browser}, {"paste", Paste}, {"device", DeviceCode}};
    const QString flow = run.options().value("flow");
    if (run.options().isSet("flow") && !flows.contains(flow))
        run.fail({ErrorKind::BadInput, Message::tr("--flow takes browser, paste or device.")});
    else if (!servers.isEmpty() && !run.host().server(servers.first()))
        run.fail(unknownServer(servers.first(), run.host().config().serverNames));
    else
        new Logins(run, flows.value(flow, AsConfigured), servers);
}

} // namespace

void login(Invocation &run)
{
    signInTo(run, run.operands());
}

void reauth(Invocation &run)
{
    if (run.options().isSet("all") != run.operands().isEmpty()) {
        run.fail({ErrorKind::BadInput, Message::tr("Give either a server’s name, or --all.")});
        return;
    }
    QStringList servers = run.operands();
    for (const QString &name : servers.isEmpty() ? run.host().config().serverNames : QStringList()) {
        const ServerStatus &server = *run.host().server(name);
        if (server.enabled && (server.signIn.declared || server.signIn.signedIn))
            servers.append(name);
    }
    signInTo(run, servers);
}

void logout(Invocation &run)
{
    const QString name = run.operands().first();
    run.then(SignOut{name}, [&run, name](const SignOutReport &report) {
        const ServerStatus *server = run.host().server(name);
        if (run.wantsJson())
            console::printJson(Json{{"changed", report.wasSignedIn}, {"revoked", report.revoked}});
        else if (report.wasSignedIn && server && server->signIn.unattended)
            console::print(
                Invocation::tr("Signed out of %1. Its client credentials get a new token when one is needed.")
                    .arg(name));
        else
            console::print((report.wasSignedIn
                                ? Invocation::tr("Signed out of %1. If you use Hermes, it is signed out too.")
                                : Invocation::tr("%1 was not signed in."))
                               .arg(name));
        if (!report.warning.isEmpty())
            console::note(report.warning.toString());
        run.finish();
    });
}

} // namespace patchbay::verbs
