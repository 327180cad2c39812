#include "core/gateway/views/exposednames.h"

#include "core/base/text.h"
#include "core/config/filter/toolnames.h"

#include <QHash>

namespace patchbay {

namespace {

constexpr qsizetype maxNameLength = 48;

QString endingInHash(const QString &name, const QString &source)
{
    const QString hash = u'_' + shortHash(source);
    return name.left(maxNameLength - hash.size()) + hash;
}

} // namespace

QHash<QString, QString> prefixesOf(const QStringList &allServers)
{
    QHash<QString, int> counts;
    for (const QString &server : allServers)
        ++counts[cleanedName(server)];
    QHash<QString, QString> prefixes;
    for (const QString &server : allServers) {
        const QString cleaned = cleanedName(server);
        const bool collides = cleaned != server && counts[cleaned] > 1;
        prefixes.insert(server, (collides ? cleaned + u'_' + shortHash(server).first(4) : cleaned) + "__");
    }
    return prefixes;
}

QStringList namesForAgents(const QList<ItemRef> &origins, const QStringList &allServers)
{
    const QHash<QString, QString> prefixes = prefixesOf(allServers);

    struct Claims
    {
        int all = 0;
        int unchanged = 0;
    };
    QStringList names;
    QHash<QString, Claims> claims;
    for (const auto &[server, name] : origins) {
        const QString whole = prefixes[server] + cleanedName(name);
        Claims &claim = claims[names.emplaceBack(whole.size() > maxNameLength ? endingInHash(whole, whole) : whole)];
        ++claim.all;
        claim.unchanged += names.last() == prefixes[server] + name;
    }
    for (qsizetype i = 0; i < names.size(); ++i) {
        const auto &[server, name] = origins[i];
        const Claims claim = claims[names[i]];
        if (claim.all == 1 || (claim.unchanged == 1 && names[i] == prefixes[server] + name))
            continue;
        // A server could have picked a name to match this very hash.
        QString source = server + u'\n' + name;
        while (claims.contains(endingInHash(names[i], source)))
            source += u'\n';
        names[i] = endingInHash(names[i], source);
        claims.insert(names[i], {1, 0});
    }
    return names;
}

} // namespace patchbay
