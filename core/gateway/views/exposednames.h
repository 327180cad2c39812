#pragma once

#include <QHash>
#include <QList>
#include <QString>

namespace patchbay {

/// A tool, a prompt or a resource, as its server knows it.
struct ItemRef
{
    QString server;
    QString name;
};

/// What the names of each server's tools and prompts start with. It depends on the config's names alone.
QHash<QString, QString> prefixesOf(const QStringList &allServers);

/// A name for each: `<server>__<name>`, cleaned, unique, and at most 48 characters, so that an agent's own prefix fits
/// in 64. Of those that would collide, one that cleaning left as it was keeps its name, and the rest end in a hash.
/// So a name does not depend on the order, nor on any name that it does not collide with.
QStringList namesForAgents(const QList<ItemRef> &origins, const QStringList &allServers);

} // namespace patchbay
