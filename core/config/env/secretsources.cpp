#include "core/config/env/secretsources.h"

#include "core/config/yaml/yamlvalue.h"

#include <QCryptographicHash>

namespace patchbay {

SecretSources SecretSources::of(const YamlValue &root)
{
    const YamlValue section = root["secrets"];
    SecretSources sources;
    for (const QString &name : section.keys()) {
        if (!section[name]["enabled"].toBool().value_or(false))
            continue;
        if (name == "command")
            sources.command = section[name]["command"].toText().trimmed();
        else
            sources.vaults.append(name);
    }
    return sources;
}

QString SecretSources::commandDigest() const
{
    return command.isEmpty()
               ? QString()
               : QString::fromLatin1(QCryptographicHash::hash(command.toUtf8(), QCryptographicHash::Sha256).toHex());
}

Message SecretSources::adviceFor(const QString &variable) const
{
    if (awaitsConsent())
        return Message::
            tr("It may come from “secrets.command”, which Patchbay runs only once you allow it, in the window’s menu or with “patchbay-cli secrets-command allow”. Or add %1 to .env.")
                .arg(variable);
    if (!vaults.isEmpty())
        return Message::
            tr("Hermes may get it from “secrets.%1”, which Patchbay does not read. Export %2 where Patchbay starts, or add it to .env.")
                .arg(vaults.first())
                .arg(variable);
    if (!command.isEmpty())
        return Message::tr("“secrets.command” did not print it. Add it there, or to .env.");
    return Message::tr("Add it to .env, beside config.yaml.");
}

} // namespace patchbay
