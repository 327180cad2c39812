#include "core/config/entry/entrychecks.h"
#include "core/import/sources/translators.h"

namespace patchbay {

namespace {

void takeLimits(Translation &server)
{
    server.takeSwitch();
    for (const char *key : {"enabled_tools", "enabledTools", "includeTools", "allowedTools"})
        server.takeAllowList(key);
    for (const char *key : {"disabled_tools", "disabledTools", "excludeTools", "blockedTools"})
        server.takeBlockList(key);
    if (server.rest["tools"].isList())
        server.takeAllowList("tools");
}

void takeTransport(Translation &server)
{
    QString type;
    for (const char *key : {"transportType", "transport", "type"}) {
        if (const QString given = server.take(key).toText(); !given.isEmpty())
            type = given.trimmed().toLower();
    }
    if ((type == "stdio" || type == "local") && server.entry.contains("command") && server.entry.contains("url")) {
        server.rest.set("url", server.entry["url"]);
        server.entry.remove("url");
    }
    if (type == "sse")
        server.entry.set("transport", YamlValue::text(type));
}

/// `lifecycle` is a section to Hermes, and a word to others.
void takeLifecycleWord(Translation &server)
{
    if (server.rest["lifecycle"].toText() == "lazy") {
        server.rest.remove("lifecycle");
        server.entry.set("lazy", YamlValue::boolean(true));
    }
}

} // namespace

void translateCommonKeys(Translation &server)
{
    for (const char *key : {"command", "args", "env", "cwd", "url", "headers"})
        server.move(key, key);
    takeTransport(server);
    takeLifecycleWord(server);

    // A limit in another agent's spelling shows what the user wanted, even if this agent ignores it.
    const auto before = std::pair(server.isOff, server.tools.toFilter());
    takeLimits(server);
    if (server.file.isAgentsOwn() && before != std::pair(server.isOff, server.tools.toFilter()))
        server.keepInAgent(
            Message::tr("It has an on/off setting or a tool list that %1 may ignore. Patchbay applies it.")
                .arg(server.agent));

    for (const char *key : {"envFile", "headersHelper", "http_headers_helper", "authProviderType", "oidc"}) {
        if (const YamlValue value = server.take(key);
            !value.isNull() && value.toBool() != false && value.toText() != "dynamic_discovery")
            server.keepForValue(key);
    }
}

void translateHermes(Translation &server)
{
    if (!server.rest["enabled"].toBool())
        server.move("enabled", "enabled");
    takeLifecycleWord(server);
    takeLimits(server);
    for (const QString &key : QStringList(server.rest.keys())) {
        if (key != "name" && key != "type")
            server.move(key, key);
    }
}

void translateUnknown(Translation &server)
{
    server.move("httpUrl", "url");
    server.move("serverUrl", "url");
    server.move("http_headers", "headers");
    if (server.rest["timeout"].toNumber() > 0)
        server.takeTimeout("timeout", "timeout", TimeUnit::Unknown);
    if (server.rest["auth"].isMap())
        translateOAuth(server, "auth");
    translateOAuth(server, "oauth");
    takeLimits(server);
    // A filter or a trust that cannot be read stays, so that saving is refused.
    server.move("tools", "tools");
    server.move("trust", "trust");
    for (const QString &key : QStringList(server.rest.keys())) {
        const YamlValue value = server.rest[key];
        const bool fitsHermes = isEntryKey(key) && checkEntryKeys(YamlValue::map({key}, {value})).isEmpty();
        if (fitsHermes && key != "transport" && (key != "auth" || value.toText() == "oauth"))
            server.move(key, key);
    }
}

} // namespace patchbay
