#pragma once

#include "core/auth/tokens/credentials.h"
#include "core/base/result.h"
#include "core/net/http/formencoding.h"
#include "core/net/http/httptypes.h"

namespace patchbay {

/// Why a provider did not do what it was asked.
struct OAuthFailure
{
    Error error{};  ///< Quotes the provider.
    QString code{}; ///< Such as `invalid_grant`.
    int status = 0;
    bool mayPass = false; ///< No network, 5xx, 429, a firewall's page: it says nothing about the credentials.

    static OAuthFailure quoting(const QString &code, const QString &description);

    bool isAboutClient() const { return code == "invalid_client" || code == "unauthorized_client"; }
    bool isAboutCallback() const;
};

using OAuthReply = Result<Document, OAuthFailure>;

/// The one reader for a provider's endpoints. It takes JSON or a form, under any 2xx, and goes by whether the
/// `required` field is there: some providers report errors with a 200.
OAuthReply readOAuthReply(const Result<HttpResponse> &response, std::string_view required);

/// The same for a grant of any kind. The new tokens replace those in `previous`, whose other fields stay, as do its
/// refresh token and scope if the reply has none.
Result<Tokens, OAuthFailure> readTokenReply(const Result<HttpResponse> &response, Tokens previous,
                                            const QDateTime &now);

} // namespace patchbay
