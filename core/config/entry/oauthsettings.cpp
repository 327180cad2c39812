#include "core/config/entry/oauthsettings.h"

namespace patchbay {

OAuthSettings readOAuthSettings(const YamlValue &section)
{
    const auto text = [&](const QString &key) { return section[key].toText().trimmed(); };
    OAuthSettings settings{text("client_id"), text("client_secret"), text("token_endpoint_auth_method").toLower()};
    if (!text("client_name").isEmpty())
        settings.clientName = text("client_name");
    if (section["cimd"].toBool().value_or(true))
        settings.clientMetadataUrl =
            text("client_metadata_url").isEmpty() ? PATCHBAY_CLIENT_METADATA_URL : text("client_metadata_url");

    const YamlValue scope = section["scope"];
    for (const YamlValue &item : scope.isList() ? scope.items() : QList{scope})
        settings.scopes += item.toText().simplified().split(u' ', Qt::SkipEmptyParts);
    settings.prefersDeviceCode = text("flow").toLower() == "device";
    settings.assumesPkce = section["assume_pkce"].toBool().value_or(false);
    settings.userAgent = text("user_agent").simplified();
    settings.timeout = section["timeout"].toDuration().value_or(settings.timeout);

    settings.redirectHost = text("redirect_host").toLower();
    settings.redirectPort = quint16(std::clamp(section["redirect_port"].toNumber().value_or(0), 0.0, 65535.0));
    settings.redirectUri = text("redirect_uri");

    settings.issuer = text("issuer");
    if (const std::optional<bool> sent = section["resource"].toBool(); sent == false)
        settings.resource = QString();
    else if (!sent && !text("resource").isEmpty())
        settings.resource = text("resource");
    return settings;
}

} // namespace patchbay
