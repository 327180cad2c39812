#include "core/config/env/environment.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>

namespace patchbay {

std::optional<QString> Environment::value(const QString &name) const
{
    for (const Variables *source : {&dotEnv, &process, &fromCommand, &loginShell}) {
        if (const auto found = source->constFind(name); found != source->cend())
            return *found;
    }
    return std::nullopt;
}

QString Environment::userHome() const
{
    return process.value("HOME").isEmpty() ? QDir::homePath() : process.value("HOME");
}

QMap<QString, QString> Environment::inheritedByChild(const QString &command) const
{
    static const QRegularExpression passedOn(
        "^(HOME|USER|LOGNAME|LANG|LC_ALL|TERM|SHELL|TMPDIR|XDG_.*|(?i:(HTTPS?|ALL|NO)_PROXY)"
        "|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS|(WAYLAND_)?DISPLAY|XAUTHORITY)$");
    static const QRegularExpression forDocker("^DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS|TLS_VERIFY|API_VERSION)$");
    const bool isDocker = QStringList{"docker", "docker-compose"}.contains(command.section(u'/', -1));
    QMap<QString, QString> inherited;
    for (const Variables *source : {&loginShell, &process, &dotEnv}) {
        for (const auto &[name, value] : source->asKeyValueRange()) {
            if (passedOn.match(name).hasMatch() || (isDocker && forDocker.match(name).hasMatch()))
                inherited.insert(name, value);
        }
    }
    QStringList path =
        (dotEnv.value("PATH", process.value("PATH")) + u':' + loginShell.value("PATH")).split(u':', Qt::SkipEmptyParts);
    path.removeDuplicates();
    inherited.insert("PATH", path.join(u':'));
    return inherited;
}

Variables processVariables()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    Variables variables;
    for (const QString &name : environment.keys())
        variables.insert(name, environment.value(name));
    return variables;
}

QString expandTilde(const QString &path, const QString &userHome)
{
    return path == u'~' || path.startsWith("~/") ? userHome + path.sliced(1) : path;
}

} // namespace patchbay
