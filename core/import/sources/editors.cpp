#include "core/import/sources/translators.h"

/// The editors and their extensions, whose entries differ from the common form in a few keys.
namespace patchbay {

void translateCursor(Translation &server)
{
    server.takeSwitch();
    translateOAuth(server, "auth");
    // The rules of Cursor's CLI, as `Mcp(server:tool)`.
    QList<YamlValue> settings{server.besideUserConfig("cli-config.json")};
    if (!server.project.isEmpty())
        settings.append(server.companion(server.project + "/.cursor/cli.json"));
    for (const YamlValue &layer : settings) {
        for (const QString &rule : textsIn(layer["permissions"]["deny"])) {
            if (rule.startsWith("Mcp(") && rule.endsWith(u')'))
                server.tools.block(patternsAfterPrefix(rule.sliced(4).chopped(1), server.name + u':'));
        }
    }
}

void translateVsCode(Translation &server)
{
    translateOAuth(server, "oauth");
    for (const char *key : {"gallery", "version"})
        server.rest.remove(key);
    if (server.take("sandboxEnabled").toBool() == true)
        server.withhold(
            Message::tr("Its agent runs it in a sandbox or on another machine, by “%1”.").arg("sandboxEnabled"));
}

void translateWindsurf(Translation &server)
{
    server.move("serverUrl", "url");
    server.takeSwitch();
    server.takeBlockList("disabledTools");
}

void translateCline(Translation &server)
{
    if (server.rest.contains("command") && !server.rest.contains("type"))
        server.rest.set("type", YamlValue::text("stdio"));
    server.assumeSse();
    server.takeSwitch();
    server.takeTimeout("timeout", "timeout", TimeUnit::Seconds);
}

void translateContinue(Translation &server)
{
    // `uses` names a block that only Continue's hub has.
    server.isServer = !server.rest.contains("uses");
    server.takeTimeout("connectionTimeout", "connect_timeout", TimeUnit::Milliseconds);
    const YamlValue options = server.take("requestOptions");
    for (const QString &key : options.keys())
        server.rest.set("requestOptions." + key, options[key]);
    server.move("requestOptions.headers", "headers");
    server.move("headers", "headers");
    if (server.rest["requestOptions.verifySsl"].toBool() == false)
        server.move("requestOptions.verifySsl", "ssl_verify");
    if (server.rest["requestOptions.caBundlePath"].isScalar())
        server.move("requestOptions.caBundlePath", "ssl_verify");
    if (const QString key = server.take("apiKey").toText(); !key.isEmpty())
        server.put("headers", "Authorization", YamlValue::text("Bearer " + key));
}

} // namespace patchbay
