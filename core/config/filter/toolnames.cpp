#include "core/config/filter/toolnames.h"

#include "core/base/text.h"

namespace patchbay {

QString cleanedName(const QString &name)
{
    QString cleaned;
    cleaned.reserve(name.size());
    for (const QChar character : name) {
        if (!character.isLowSurrogate())
            cleaned += character.unicode() < 128 && character.isLetterOrNumber() ? character : u'_';
    }
    return cleaned;
}

QString uncutRegisteredName(const QString &server, const QString &tool)
{
    return cleanedName("mcp__" + server + "__" + tool);
}

QString registeredName(const QString &server, const QString &tool)
{
    constexpr qsizetype maximum = 64;
    constexpr qsizetype keptBeforeHash = 55;
    const QString name = uncutRegisteredName(server, tool);
    return name.size() <= maximum ? name : name.first(keptBeforeHash) + u'_' + shortHash(name);
}

QString fileStem(const QString &server)
{
    return cleanedName(server).left(64) + u'-' + shortHash(server);
}

QString toolsetName(const QString &server)
{
    return "mcp-" + server;
}

} // namespace patchbay
