#include "core/auth/provider/providerquirks.h"

namespace patchbay {

Provider providerFor(const QUrl &server, const QString &issuer)
{
    static const QList<Provider> providers{
        // Without both parameters it gives no refresh token.
        {.name = "Google",
         .host = "accounts.google.com",
         .authorizationParameters = {{"access_type", "offline"}, {"prompt", "consent"}}},
        {.name = "Figma",
         .host = "mcp.figma.com",
         .defaultScope = "mcp:connect",
         .clientAuthMethod = "client_secret_post",
         .mayOmitIssuer = true,
         .limitsClientNames = true},
    };
    for (const Provider &provider : providers) {
        if (provider.host == server.host() || provider.host == QUrl(issuer).host())
            return provider;
    }
    return {};
}

} // namespace patchbay
