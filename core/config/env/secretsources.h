#pragma once

#include "core/base/message.h"

#include <QStringList>

namespace patchbay {

class YamlValue;

/// The `secrets` section, which tells Hermes where else to get variables.
struct SecretSources
{
    QStringList vaults{}; ///< Password managers, which Patchbay does not read.
    QString command{};    ///< Prints lines of NAME=value.
    bool isCommandAllowed = false;

    static SecretSources of(const YamlValue &root);

    bool awaitsConsent() const { return !command.isEmpty() && !isCommandAllowed; }

    /// Stands for this very command in a user's consent. Empty if there is none.
    QString commandDigest() const;
    /// What to do about a variable that is not set.
    Message adviceFor(const QString &variable) const;
};

} // namespace patchbay
