#pragma once

#include "core/config/env/environment.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

/// A quick test. False if no text in `value` has a `${…}`.
bool mayHoldReference(const YamlValue &value);

/// Expands `${…}` in the values of one entry, in one pass, and remembers what it met.
class VariableExpander
{
public:
    struct Reference
    {
        QString name;
        int line = 0;
        std::optional<QString> value; ///< The variable's own; nothing if it is unset.
        bool hasDefault = false;
        bool hasPrefix = false; ///< `${env:NAME}`
    };

    explicit VariableExpander(Environment environment);

    /// The project, or else the user's home folder, until it is set.
    void setWorkspace(const QString &folder) { m_workspace = folder; }

    /// Expands every text in `value`, but no key. A reference to an unset variable is left standing.
    YamlValue expand(const YamlValue &value);

    const QList<Reference> &references() const { return m_references; }
    bool usesWorkspace() const { return m_usesWorkspace; }

private:
    QString expandText(const QString &text, int line);
    std::optional<QString> builtIn(const QString &name) const;

    Environment m_environment;
    QString m_workspace;
    bool m_usesWorkspace = false;
    QList<Reference> m_references;
};

} // namespace patchbay
