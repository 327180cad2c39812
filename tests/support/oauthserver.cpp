#include "tests/support/oauthserver.h"

#include "core/platform/childprocess.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace patchbay::test {

namespace {

QString runNode(const QStringList &arguments, const Variables &variables)
{
    QProcess node;
    node.setProcessEnvironment(toProcessEnvironment(variables));
    node.start("node", arguments);
    if (!QTest::qWaitFor([&] { return node.state() == QProcess::NotRunning; }, waitLimit) || node.exitCode() != 0)
        qFatal("Node failed: %s", node.readAllStandardError().constData());
    return node.readAllStandardOutput().trimmed();
}

} // namespace

OAuthServer::OAuthServer(const QStringList &options, const QString &keys, const QString &script)
    : server(script, options + QStringList{box.journalOption(), "--control=" + box.path("control")})
{
    box.writeServers(urlEntry("a", server.url(), QString(keys).replace("ORIGIN", server.url({}))));
    const QByteArray browser = QUrl::fromLocalFile(testFile("fixtures/browser.mjs")).toEncoded();
    box.useBrowser("note('opened', args[0]); await import('" + browser + "')");
}

void OAuthServer::set(const QString &option, const QString &value)
{
    m_control[option.toStdString()] = value;
    box.replace("control", dumpJson(m_control));
}

void OAuthServer::signInAsHermes(const Json &tokens) const
{
    const QString issuer = server.url("/auth");
    Json saved{{"access_token", "at-planted-0"},
               {"token_type", "Bearer"},
               {"expires_in", 3600},
               {"refresh_token", "rt-planted-0"},
               {"expires_at", QDateTime::currentSecsSinceEpoch() + 3600},
               {"hermes_issuer", issuer},
               {"of_a_later_hermes", 7}};
    saved.merge_patch(tokens);
    box.replace(".hermes/mcp-tokens/a.meta.json", dumpJson({{"issuer", issuer},
                                                            {"authorization_endpoint", issuer + "/authorize"},
                                                            {"token_endpoint", issuer + "/token"}}));
    box.replace(".hermes/mcp-tokens/a.client.json",
                dumpJson({{"client_id", "hermes"},
                          {"redirect_uris", Json::array({"http://127.0.0.1/callback"})},
                          {"issuer", issuer}}));
    box.replace(".hermes/mcp-tokens/a.json", dumpJson(saved));
}

QString OAuthServer::run(const QString &command) const
{
    Cli cli(box, command.split(u' '));
    return QString("exit %1\n").arg(cli.code()) + cli.out() + cli.err();
}

Json OAuthServer::file(const QString &suffix) const
{
    const Result<Json> json = parseJson(box.read(".hermes/mcp-tokens/a" + suffix));
    return json ? *json : Json();
}

QByteArray OAuthServer::allFiles() const
{
    return dumpJson(file()) + dumpJson(file(".client.json")) + dumpJson(file(".meta.json"));
}

QString OAuthServer::sent(const char *endpoint, const char *field) const
{
    const QList<Json> all = requests(endpoint);
    const Json value = all.isEmpty() ? Json("no request") : member(all.last(), field);
    return value.is_string() || value.is_null() ? textOf(value) : QString::fromUtf8(dumpJson(value));
}

QString visit(const TestHome &box, const QString &link)
{
    runNode({testFile("fixtures/browser.mjs"), link}, box.variables);
    return box.read("page");
}

QString redirectOf(const QString &link)
{
    return runNode(
        {"--import", QUrl::fromLocalFile(testFile("fixtures/wine.mjs")).toString(), "--eval",
         "fetch(process.argv[1], {redirect: 'manual'}).then((reply) => console.log(reply.headers.get('location')))",
         link},
        systemVariables());
}

QString linkIn(const QString &text, const QString &part)
{
    return QRegularExpression("http\\S*" + QRegularExpression::escape(part) + "\\S*(?=\\s)").match(text).captured();
}

} // namespace patchbay::test
