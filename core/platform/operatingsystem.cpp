#include "core/platform/operatingsystem.h"

#include "core/base/text.h"

#include <QOperatingSystemVersion>
#include <QRegularExpression>

namespace patchbay {

OperatingSystem currentSystem()
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? OperatingSystem::Windows
                                                                                      : OperatingSystem::Linux;
}

QString quotedForTerminal(const QString &word, OperatingSystem system)
{
    if (system == OperatingSystem::Linux)
        return quotedForShell(word);
    static const QRegularExpression plain(R"(\A[\w./\\:-]+\z)");
    // Both cmd.exe and PowerShell take double quotes, but each expands something within them. Only PowerShell has
    // quotes that keep everything as text, and it takes the typographic ones for those too.
    static const QRegularExpression expanded(R"(["$`%!\x{201c}-\x{201e}]|\\\z)");
    static const QRegularExpression singleQuote(R"((['\x{2018}-\x{201b}]))");
    if (word.contains(plain))
        return word;
    return word.contains(expanded) ? u'\'' + QString(word).replace(singleQuote, R"(\1\1)") + u'\'' : u'"' + word + u'"';
}

} // namespace patchbay
