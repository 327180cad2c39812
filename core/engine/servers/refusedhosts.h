#pragma once

#include "core/config/sandbox/sandboxpolicy.h"

namespace patchbay {

/// The hosts that a server's sandbox has refused since the engine started, and that the user has not decided about.
class RefusedHosts
{
public:
    /// Takes a line of the server's stderr, and says whether it added a host.
    bool read(const QString &line);
    /// It stays refused, and is not listed again.
    void dismiss(const QString &host);
    /// Those that `policy` would still refuse, oldest first.
    QStringList under(const SandboxPolicy &policy) const;

private:
    QStringList m_seen;
    QStringList m_open;
};

} // namespace patchbay
