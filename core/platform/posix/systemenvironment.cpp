#include "core/platform/systemenvironment.h"

#include <QDir>
#include <QLibrary>
#include <QRegularExpression>

#include <clocale>

namespace patchbay {

QString userHomeIn(const Variables &variables)
{
    return variables.value("HOME").isEmpty() ? QDir::homePath() : variables.value("HOME");
}

QString defaultHermesHome(const Variables &)
{
    return "~/.hermes";
}

void prepareSettings()
{
    // Empty means the default, but QSettings would take it for a path.
    if (qEnvironmentVariableIsEmpty("XDG_CONFIG_HOME"))
        qunsetenv("XDG_CONFIG_HOME");
}

void useUtf8Locale()
{
    // Qt would switch to it with a warning on every run from cron or ssh.
    std::ignore = std::setlocale(LC_ALL, "C.UTF-8");
}

bool isInheritedVariable(const QString &name)
{
    static const QRegularExpression passedOn(
        "^(HOME|USER|LOGNAME|LANG|LC_ALL|TERM|SHELL|TMPDIR|XDG_.*|(?i:(HTTPS?|ALL|NO)_PROXY)"
        "|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS|(WAYLAND_)?DISPLAY|XAUTHORITY)$");
    return passedOn.match(name).hasMatch();
}

QStringList nodeFolders(const QString &hermesHome, const QString &userHome)
{
    return {hermesHome + "/node/bin", userHome + "/.local/bin", "/usr/local/bin"};
}

void skipOpenSslCleanUp()
{
    constexpr quint64 noAtExit = 0x80000; // OPENSSL_INIT_NO_ATEXIT
    static const QFunctionPointer init = QLibrary::resolve("crypto", 3, "OPENSSL_init_crypto");
    if (init)
        reinterpret_cast<int (*)(quint64, const void *)>(init)(noAtExit, nullptr);
}

} // namespace patchbay
