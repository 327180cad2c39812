#pragma once

#include "core/auth/provider/authcontext.h"
#include "core/net/http/authorizer.h"
#include "core/net/http/formencoding.h"

namespace patchbay {

/// What one provider needs beyond the specification. All such cases are rows of providerFor()'s table.
struct Provider
{
    QString name{};
    QString host{}; ///< Of its MCP server, or of its issuer.
    FormFields authorizationParameters{};
    QString defaultScope{};
    QString clientAuthMethod{};
    bool mayOmitIssuer = false;     ///< From a callback, although its metadata promises one.
    bool limitsClientNames = false; ///< It answers a registration under any other name with 403.
};

/// One with no special cases, if no row matches.
Provider providerFor(const QUrl &server, const QString &issuer);

/// Where and how to sign in to a server.
struct Authority
{
    enum class Source {
        ResourceMetadata, ///< The server named its issuer.
        OwnMetadata,      ///< The server is its own issuer, as in revision 2025-03-26.
        Defaults,         ///< It publishes nothing, so the endpoints are that revision's defaults.
    };

    Source source = Source::ResourceMetadata;
    QString issuer{}; ///< As the server spelt it.
    IssuerMetadata metadata{};
    QString resource{}; ///< Empty if the parameter is to be left out.
    QStringList resourceScopes{};
    Provider provider{};
    bool isUncertain = false; ///< A URL that takes precedence could not be asked.

    /// Whether those tokens, or their client, came from here. They go nowhere else.
    bool issuedTokens(const Credentials &saved) const;
    bool issuedClient(const Credentials &saved) const;
    /// The entry's, else the challenge's, else the resource's, else the provider's usual ones.
    QStringList scopesFor(const OAuthSettings &settings, const Challenge &challenge) const;
};

/// The `resource` parameter for a server that advertises none.
QString defaultResource(const AuthContext &context);

/// Finds a server's Authority: the challenge's pointer and then the specification's well-known URLs, in its order,
/// first for the resource and then for the issuer.
class Discovery : public Task
{
    Q_OBJECT
public:
    /// Of several issuers, it takes `knownIssuer` if that is among them.
    Discovery(AuthContext context, const Challenge &challenge, QString knownIssuer);

signals:
    void finished(const patchbay::Result<patchbay::Authority> &authority);

private:
    using Reader = void (Discovery::*)(const std::optional<Document> &found);

    void stop() override { m_fetch.reset(); }
    /// Tries each URL until one gives a JSON object with that field.
    void search(QList<QUrl> urls, const char *field, Reader reader);
    void onResourceMetadata(const std::optional<Document> &found);
    void onIssuerMetadata(const std::optional<Document> &found);
    Status checkMetadata() const;

    AuthContext m_context;
    QString m_knownIssuer;
    Authority m_authority;
    QStringList m_tried;
    std::optional<Error> m_fetchError; ///< A URL could not be asked, so nothing may be concluded from its silence.
    std::optional<Error> m_redirect;   ///< Why a URL that may hold the metadata was not read.
    TaskPtr<HttpFetch> m_fetch;
};

} // namespace patchbay
