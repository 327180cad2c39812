#include "core/config/entry/networksettings.h"

#include <QDir>

namespace patchbay {

namespace {

/// In lower or upper case, from the first source that has either.
QString proxyVariable(const QString &name, const Environment &environment)
{
    for (const Variables *source : {&environment.dotEnv, &environment.process, &environment.loginShell}) {
        for (const QString &spelling : {name.toLower(), name}) {
            if (const QString value = source->value(spelling).trimmed(); !value.isEmpty())
                return value;
        }
    }
    return {};
}

} // namespace

NetworkSettings readNetworkSettings(const YamlValue &entry, const Environment &environment)
{
    const auto pathOf = [home = environment.userHome()](const QString &text) {
        return text.trimmed().isEmpty() ? QString() : QDir(home).absoluteFilePath(expandTilde(text.trimmed(), home));
    };
    const auto variable = [&](const QString &name) { return proxyVariable(name, environment); };
    NetworkSettings settings{
        {variable("HTTP_PROXY"), variable("HTTPS_PROXY"), variable("ALL_PROXY"), variable("NO_PROXY")}};

    TlsSettings &tls = settings.tls;
    const YamlValue verify = entry["ssl_verify"];
    tls.verify = verify.toBool().value_or(true);
    tls.caFile = verify.toBool() ? QString() : pathOf(verify.toText());
    for (const char *name : {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"})
        tls.companyCaFiles.append(pathOf(environment.value(name).value_or(QString())));
    tls.companyCaFiles.removeAll(QString());
    tls.companyCaFiles.removeDuplicates();

    const YamlValue certificate = entry["client_cert"];
    const QList<YamlValue> parts = certificate.isList() ? certificate.items() : QList{certificate};
    tls.certificateFile = pathOf(parts.value(0).toText());
    tls.keyFile = pathOf(parts.value(1, entry["client_key"]).toText());
    tls.keyPassword = parts.value(2).toText();
    return settings;
}

} // namespace patchbay
