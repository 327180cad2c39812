#pragma once

#include "core/base/json.h"
#include "core/net/http/authorizer.h"

#include <QDateTime>
#include <QStringList>
#include <QUrl>

#include <nlohmann/json.hpp>

#include <optional>

namespace patchbay {

/// The documents of a sign-in. Each keeps its whole JSON object, so that fields which Patchbay does not know survive.
struct Document
{
    Json fields = Json::object();

    QString text(std::string_view key) const { return textOf(member(fields, key)); }
    QStringList texts(std::string_view key) const;
    /// Also if it is written as a string.
    std::optional<double> number(std::string_view key) const;
    QUrl url(std::string_view key) const { return QUrl(text(key)); }
    /// An empty value removes the field.
    void set(const std::string &key, const QString &value);
};

/// `<stem>.json`.
struct Tokens : Document
{
    QString accessToken() const { return text("access_token"); }
    QString refreshToken() const { return text("refresh_token"); }
    QStringList scopes() const;
    /// Without one, the token counts as valid.
    std::optional<QDateTime> expiry() const;
    /// A little before the expiry.
    std::optional<QDateTime> renewalTime() const;

    bool exist() const { return !accessToken().isEmpty(); }
    bool haveExpired(const QDateTime &now) const { return expiry() && *expiry() <= now; }
    bool areDue(const QDateTime &now) const { return renewalTime() && *renewalTime() <= now; }
};

/// `<stem>.client.json`: who Patchbay is to the provider.
struct Client : Document
{
    QString id() const { return text("client_id"); }
    QString secret() const { return text("client_secret"); }
    bool exists() const { return !id().isEmpty(); }
};

/// `<stem>.meta.json`: the authorization server's RFC 8414 document.
struct IssuerMetadata : Document
{
    QString issuer() const { return text("issuer"); }
    QUrl tokenEndpoint() const { return url("token_endpoint"); }
    /// A list that the document lacks rules nothing out.
    bool mayAllow(std::string_view list, const QString &item) const;
};

/// What Patchbay remembers of a sign-in beyond Hermes' files.
struct SignInNotes
{
    std::optional<QString> resource{}; ///< As it was sent, which may be not at all. Unknown if Hermes signed in.
    QStringList requestedScopes{};
    QStringList missingScopes{}; ///< The server has asked for these since.
    QStringList addedScopes{};   ///< Once missing, and asked for in every sign-in since.
    Challenge challenge{};       ///< The last one's pointer and scopes: some servers challenge only a tool call.
    QString forgottenClient{};   ///< The provider no longer knows this client id.
};

struct Credentials
{
    Tokens tokens{};
    Client client{};
    IssuerMetadata metadata{};
    SignInNotes notes{};

    /// The issuer that the tokens came from, without a trailing slash. Empty if no file says.
    QString issuer() const;
    bool hasMetadataOfItsIssuer() const;
    QStringList secrets() const;
};

QString withoutTrailingSlash(QString url);

/// HTTPS, or HTTP on loopback. Nothing else takes part in a sign-in.
bool isSecure(const QUrl &url);

/// Whether it could stand in a header.
bool isUsableToken(const QString &token);

} // namespace patchbay
