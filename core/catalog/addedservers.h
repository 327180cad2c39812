#pragma once

#include "core/catalog/catalogentry.h"
#include "core/config/yaml/yamlvalue.h"

#include <QMap>

namespace patchbay {

/// A package or image without its version, its extras or Docker Hub's name, in one spelling.
QString barePackage(const QString &reference);

/// The URL of a config entry, or the package that its `npx`, `uvx` or `docker run` starts.
QString packageOf(const YamlValue &config);

/// Finds a catalog's server among the entries of a config: by its package or URL, in any version and under any name.
class AddedServers
{
public:
    /// Those of a Host, which this layer cannot name.
    static AddedServers of(const auto &host)
    {
        AddedServers added;
        for (const QString &name : host.config().serverNames) {
            if (const auto *server = host.server(name))
                added.add(name, server->target);
        }
        return added;
    }

    /// `target` is the entry's command line or URL.
    void add(const QString &name, const QString &target);
    /// Empty if there is none.
    QString nameOf(const CatalogEntry &entry) const;

private:
    QMap<Runtime::Kind, QMap<QString, QString>> m_names; ///< By runtime, and then by bare package or URL.
};

/// `name`, or else the first of `name-2`, `name-3`… that is not taken.
QString freeName(const QString &name, const QStringList &taken);

} // namespace patchbay
