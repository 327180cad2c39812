#pragma once

#include "core/auth/provider/discovery.h"
#include "core/auth/provider/oauthreply.h"

namespace patchbay {

/// Who Patchbay is to a provider, and how it proves that.

inline const QString deviceGrant = QStringLiteral("urn:ietf:params:oauth:grant-type:device_code");

/// `saved` with the id, secret and method of the entry's `oauth` section. Its other fields stay if the id is the same.
Client configuredClient(const OAuthSettings &settings, const Client &saved);

/// Stands for the token that an entry's client credentials ask for. Empty if the user signs in.
QString clientTokenKey(const OAuthSettings &settings, const QUrl &server);
/// The field of a token file that holds that key.
inline constexpr auto clientTokenKeyField = "patchbay_request";
/// False for a client's token that was asked for under other settings.
bool fitsEntry(const Tokens &tokens, const AuthContext &context);

/// The error for a configured client whose issuer is no longer the server's.
Error configuredClientMoved(const Credentials &saved, const Authority &authority);

/// What Patchbay says of itself in a dynamic registration.
Client describeClient(const AuthContext &context, const Authority &authority, const QString &callback,
                      bool forDeviceCode);

/// The description, with whatever the provider answered laid over it.
Client registeredClient(Client description, const Document &reply);

/// A form for one of the provider's endpoints, with the client's secret in exactly one place.
HttpRequest clientRequest(const AuthContext &context, const Credentials &credentials, const QUrl &endpoint,
                          FormFields fields);

/// The client's own method, else the best one that the provider lists.
QString authMethodOf(const Client &client, const IssuerMetadata &metadata);

} // namespace patchbay
