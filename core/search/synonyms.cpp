#include "core/search/synonyms.h"

#include "core/search/analyzer.h"

#include <QHash>

#include <array>

namespace patchbay {

namespace {

/// The vocabulary of APIs in general. Words of one field, such as travel or finance, do not belong here.
constexpr std::array synonymGroups{
    "create add new make insert",
    "create generate build",
    "get fetch retrieve read show view",
    "list enumerate browse",
    "search find lookup query",
    "update edit modify change patch set",
    "delete remove erase destroy drop clear",
    "write save store",
    "run execute invoke",
    "start launch begin",
    "stop kill terminate cancel abort",
    "send post publish submit",
    "copy duplicate clone",
    "move rename",
    "convert transform",
    "check verify validate",
    "calculate compute",
    "analyze analyse analysis",
    "summarize summarise summary",
    "recommend suggest",
    "folder directory dir",
    "image picture photo",
    "url link",
    "website webpage site",
    "database db",
    "repository repo",
    "settings configuration config",
    "issue ticket bug",
    "email mail",
};

QHash<QString, QStringList> synonymTable()
{
    QHash<QString, QStringList> table;
    Stemmer stemmer;
    for (const char *group : synonymGroups) {
        QStringList stems;
        forEachWord(group, [&](const Word &word) { stems.append(stemmer.stem(word.text)); });
        for (const QString &stem : std::as_const(stems)) {
            table[stem].append(stems);
            table[stem].removeAll(stem);
        }
    }
    return table;
}

} // namespace

QStringList synonymsOf(const QString &stem)
{
    static const QHash<QString, QStringList> table = synonymTable();
    return table.value(stem);
}

} // namespace patchbay
