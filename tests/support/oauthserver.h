#pragma once

#include "tests/support/cli.h"
#include "tests/support/testhome.h"
#include "tests/support/testservers.h"

#include <nlohmann/json.hpp>

#include <memory>

namespace patchbay::test {

/// The guarded fixture with these options as the server "a", for a user whose browser approves at once.
class OAuthServer
{
public:
    explicit OAuthServer(const QStringList &options = {}, const QString &keys = "auth: oauth",
                         const QString &script = testFile("fixtures/guarded.mjs"));

    /// Changes the fixture's options while it runs.
    void set(const QString &option, const QString &value);
    /// Writes the three files as Hermes would, with `tokens` laid over the usual ones. A null removes a field.
    void signInAsHermes(const Json &tokens = Json::object()) const;

    /// Runs patchbay-cli to its end. `command` is split at spaces.
    QString run(const QString &command) const;
    /// A file of "a" in mcp-tokens, such as ".client.json".
    Json file(const QString &suffix = ".json") const;
    QByteArray allFiles() const;
    QList<Json> requests(const char *endpoint) const { return box.journal("endpoint", endpoint); }
    /// A field of the last request to that endpoint.
    QString sent(const char *endpoint, const char *field) const;
    qsizetype refreshes() const { return box.journal("grant_type", "refresh_token").size(); }

    TestHome box;
    NodeServer server;

private:
    Json m_control = Json::object();
};

/// Follows a link as the test home's browser does, and gives the status and the page that it ends on.
QString visit(const TestHome &box, const QString &link);
/// Where the link redirects to.
QString redirectOf(const QString &link);
/// The first http link with this in it. Empty if there is none.
QString linkIn(const QString &text, const QString &part = "/authorize");

} // namespace patchbay::test
