#include "core/config/env/environment.h"

#include "core/config/yaml/yamlvalue.h"
#include "core/platform/programsearch.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace patchbay {
namespace {

bool isDockerCommand(const QString &command)
{
    return command.contains(u"docker")
           && QStringList{"docker", "docker-compose", "docker.exe"}.contains(QFileInfo(command).fileName());
}

} // namespace

std::optional<QString> Environment::value(const QString &name) const
{
    for (const Variables *source : {&dotEnv, &process, &fromCommand, &loginShell}) {
        if (const auto found = source->constFind(name); found != source->cend())
            return *found;
    }
    return std::nullopt;
}

Variables Environment::inheritedByChild(const QString &command) const
{

    static const QRegularExpression forDocker("^DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS|TLS_VERIFY|API_VERSION)$");
    const bool isDocker = isDockerCommand(command);
    Variables inherited;
    for (const Variables *source : {&loginShell, &process, &dotEnv}) {
        for (const auto &[name, value] : source->asKeyValueRange()) {
            if (isInheritedVariable(name) || (isDocker && forDocker.match(name).hasMatch()))
                inherited.insert(name, value);
        }
    }
    QStringList path = searchPathIn(dotEnv.contains("PATH") ? dotEnv : process) + searchPathIn(loginShell);
    path.removeDuplicates();
    inherited.insert("PATH", path.join(QDir::listSeparator()));
    return inherited;
}

const Variables &InheritedVariables::of(const QString &command, const Environment &environment)
{
    std::optional<Variables> &inherited = isDockerCommand(command) ? m_forDocker : m_usual;
    if (!inherited)
        inherited = environment.inheritedByChild(command);
    return *inherited;
}

QString expandTilde(const QString &path, const QString &userHome)
{
    return path == u'~' || path.startsWith("~/") || path.startsWith(QString("~") + QDir::separator())
               ? userHome + path.sliced(1)
               : path;
}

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
            tr("It may come from “secrets.command”, which Patchbay runs only once you allow it, in Patchbay’s window or with “patchbay-cli secrets-command allow”. Or add %1 to .env.")
                .arg(variable);
    if (!vaults.isEmpty())
        return Message::
            tr("Hermes may get it from “secrets.%1”, which Patchbay does not read. Export %2 where Patchbay starts, or add it to .env.")
                .arg(vaults.first())
                .arg(variable);
    if (!command.isEmpty())
        return Message::tr("“secrets.command” did not print it. Add it there, or to .env.");
    return Message::tr("Set it on the Secrets page, or add it to .env, beside config.yaml.");
}

} // namespace patchbay
