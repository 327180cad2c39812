#include "core/config/entry/entrykeys.h"
#include "core/import/sources/translators.h"

#include <QUrl>

namespace patchbay {

namespace {

/// Hermes' `redirect_uri` is for a reverse proxy. An address on this computer is a host and a port.
void takeRedirect(Translation &server, const YamlValue &address)
{
    const QUrl url(address.toText());
    if (url.host() == "localhost" || url.host() == "127.0.0.1") {
        server.put("oauth", "redirect_host", YamlValue::text(url.host()));
        server.put("oauth", "redirect_port", YamlValue::plain(QString::number(url.port(80))));
    } else if (url.scheme().startsWith("http")) {
        server.put("oauth", "redirect_uri", address);
    }
}

} // namespace

void translateOAuth(Translation &server, const QString &section)
{
    static const QHash<QString, QString> synonyms{
        {"clientId", "client_id"},          {"CLIENT_ID", "client_id"},         {"clientSecret", "client_secret"},
        {"CLIENT_SECRET", "client_secret"}, {"clientName", "client_name"},      {"scopes", "scope"},
        {"callbackPort", "redirect_port"},  {"callback_port", "redirect_port"}, {"grantType", "flow"}};
    const YamlValue theirs = server.take(section);
    if (!theirs.isMap() || theirs.keys().isEmpty())
        return;
    for (const char *key : {"redirectUri", "callback_url"})
        takeRedirect(server, theirs[key]);
    for (const QString &key : theirs.keys()) {
        const QString ours = synonyms.value(key, key);
        const YamlValue value = theirs[key];
        if (QStringList{"enabled", "redirectUri", "callback_url"}.contains(key)
            || value.toText() == "authorization_code")
            continue;
        if (std::ranges::count(entryKeys(), "oauth." + ours, &EntryKey::path) == 0)
            server.rest.set(section + u'.' + key, value);
        else
            server.put("oauth", ours, ours == "scope" ? YamlValue::text(textsIn(value).join(u' ')) : value);
    }
    if (theirs["enabled"].toBool() != false)
        server.entry.set("auth", YamlValue::text("oauth"));
    if (server.entry["oauth"].contains("client_id") && server.entry["oauth"]["flow"].toText() != "client_credentials")
        server.keepInAgent(Message::tr(
            "It signs in with a client that was registered for another program. That client must also allow Patchbay’s callback address."));
}

} // namespace patchbay
