#pragma once

#include "core/config/edit/entrychange.h"

namespace patchbay {

/// Finds variables in `.env` for the secrets of one entry.
class SecretMover
{
public:
    /// `kept` is what stays of the entry that is now called `oldName`.
    SecretMover(const ConfigContents &contents, const QString &oldName, const QString &newName, YamlValue kept);

    /// The reference that stands for the secret.
    QString keep(const QString &label, const QString &secret);
    const VariableChanges &variables() const { return m_variables; }

private:
    bool isFree(const QString &variable, const QString &secret) const;

    const ConfigContents &m_contents;
    YamlValue m_others;
    YamlValue m_unsaved;
    QString m_prefix;
    VariableChanges m_variables;
};

/// Replaces each newly typed secret by a reference to a variable, and returns those variables.
VariableChanges moveSecrets(EntryDraft &draft, EntryDraft base, YamlValue &otherKeys, const ConfigContents &contents);

} // namespace patchbay
