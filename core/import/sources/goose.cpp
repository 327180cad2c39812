#include "core/import/sources/translators.h"

#include <QRegularExpression>

namespace patchbay {

void translateGoose(Translation &server)
{
    server.isServer = server.rest.contains("cmd") || server.rest.contains("uri")
                      || QStringList{"stdio", "sse", "streamable_http"}.contains(server.rest["type"].toText());
    server.takeSwitch();
    server.move("cmd", "command");
    server.move("uri", "url");
    server.move("envs", "env");
    server.takeTimeout("timeout", "timeout", TimeUnit::Seconds);
    server.rest.remove("bundled");
    if (server.rest["available_tools"] == YamlValue::list()) // To Goose, that means all.
        server.rest.remove("available_tools");
    server.takeAllowList("available_tools");

    // Goose keeps their values in the system's keyring.
    for (const QString &variable : textsIn(server.take("env_keys"))) {
        server.passVariable(variable);
        server.keepForValue("env_keys");
    }
    // A hosted extension has variables only to fill in its own address and headers.
    if (server.entry.contains("url")) {
        const YamlValue variables = server.entry["env"];
        const auto filled = [&](const YamlValue &value) {
            QString text = value.toText();
            for (const QString &variable : variables.keys()) {
                const QString name = QRegularExpression::escape(variable);
                text = text.split(QRegularExpression(R"(\$\{\s*)" + name + R"(\s*\}|\$)" + name + R"(\b)"))
                           .join(variables[variable].toText());
            }
            return YamlValue::text(text);
        };
        server.entry.set("url", filled(server.entry["url"]));
        const YamlValue headers = server.take("headers");
        for (const QString &header : headers.keys())
            server.put("headers", header, filled(headers[header]));
        server.entry.remove("env");
    }

    const YamlValue permissions = server.besideUserConfig("permission.yaml")["user"];
    const QString title = textsIn(server.rest["name"]).value(0, server.name);
    const QString prefix = nameForModels(title.simplified().remove(u' ')).toLower() + "__";
    for (const QString &tool : textsIn(permissions["never_allow"]))
        server.tools.block(patternsAfterPrefix(tool, prefix));
    for (const QString &tool : textsIn(permissions["ask_before"]))
        server.tools.ask(patternsAfterPrefix(tool, prefix));
}

} // namespace patchbay
