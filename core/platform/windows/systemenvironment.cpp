#include "core/platform/systemenvironment.h"

#include "core/platform/windows/knownfolders.h"
#include "core/platform/windows/win32.h"

#include <QRegularExpression>
#include <QSettings>

#include <cstdio>
#include <fcntl.h>
#include <io.h>

namespace patchbay {

/// Not HOME, which Git's shell sets and Hermes ignores.
QString userHomeIn(const Variables &variables)
{
    const QString given = variables.value("USERPROFILE");
    return given.isEmpty() ? QDir::homePath() : QDir::cleanPath(given);
}

QString defaultHermesHome(const Variables &variables)
{
    return localDataFolder(variables) + "/hermes";
}

QStringList nodeFolders(const QString &hermesHome, const QString &userHome)
{
    return {hermesHome + "/node", hermesHome + "/node/bin", userHome + "/.local/bin"};
}

bool isInheritedVariable(const QString &name)
{
    static const QRegularExpression passedOn(
        // Those that Hermes passes on.
        R"(^(HOME|USER|LANG|LC_ALL|TERM|SHELL|TMPDIR|XDG_.*|ALLUSERSPROFILE|(LOCAL)?APPDATA|COMPUTERNAME|COMSPEC)"
        R"(|(COMMON)?PROGRAM(FILES|FILES\(X86\)|W6432)|HOME(DRIVE|PATH)|NUMBER_OF_PROCESSORS|OS|PATHEXT|PROGRAMDATA)"
        R"(|PROCESSOR_ARCHITECTURE|PUBLIC|SYSTEM(DRIVE|ROOT)|TE?MP|USER(DOMAIN|NAME|PROFILE)|WINDIR)"
        // Those that a server needs to reach the network.
        R"(|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS)$)",
        QRegularExpression::CaseInsensitiveOption);
    return passedOn.match(name).hasMatch();
}

/// Not the registry, so that the settings can be read, copied and deleted as on any other system.
void prepareSettings()
{
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                       folderIn(processVariables(), "APPDATA", "/AppData/Roaming"));
}

void useUtf8Locale()
{
    // In text mode, the C library would turn each LF into CRLF.
    for (FILE *stream : {stdout, stderr})
        ::_setmode(::_fileno(stream), _O_BINARY);
    // The console is shared with the shell, which expects it as it was. An agent shares it too, but gives us pipes.
    static const UINT before = ::GetConsoleOutputCP();
    if (DWORD mode = 0; ::GetConsoleMode(::GetStdHandle(STD_OUTPUT_HANDLE), &mode) && ::SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { ::SetConsoleOutputCP(before); });
}

/// Qt uses the system's own TLS here.
void skipOpenSslCleanUp() {}

} // namespace patchbay
