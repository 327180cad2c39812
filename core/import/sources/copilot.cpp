#include "core/import/sources/translators.h"

namespace patchbay {

void translateCopilot(Translation &server)
{
    server.takeAllowList("tools");
    server.takeTimeout("timeout", "timeout", TimeUnit::Milliseconds);

    YamlValue oauth = server.take("oauth");
    for (const auto &[theirs, ours] : {std::pair("oauthClientId", "client_id"), std::pair("oauthGrantType", "flow"),
                                       std::pair("oauthRedirectPort", "redirect_port")}) {
        if (server.rest.contains(theirs))
            oauth.set(ours, server.take(theirs));
    }
    server.rest.set("oauth", oauth);
    translateOAuth(server, "oauth");
    // Copilot CLI keeps the client's secret in the system's keyring.
    if (server.take("oauthPublicClient").toBool() == false)
        server.keepForValue("oauthPublicClient");

    // Earlier versions kept their settings in config.json.
    for (const char *file : {"settings.json", "config.json"}) {
        const YamlValue settings = server.besideUserConfig(file);
        server.isOff |=
            (textsIn(settings["disabledMcpServers"]) + textsIn(settings["disabled_mcp_servers"])).contains(server.name);
    }
}

} // namespace patchbay
