#pragma once

#include "core/api/commands/catalogcommands.h"

#include <QHash>
#include <QUrl>

namespace patchbay {

/// What registries have said lately: their pages, and for how long they want to be left alone.
class RegistryCache
{
public:
    /// The page, or the error of a registry that is not to be asked yet. Nothing if it must be asked.
    std::optional<Result<RegistryPage>> find(const QUrl &url, Instant now) const;
    void remember(const QUrl &url, const Result<RegistryPage> &answer, Instant now);

private:
    struct Page
    {
        QUrl url;
        RegistryPage page;
        Instant expiry;
    };

    QList<Page> m_pages;                   ///< The oldest first.
    QHash<QString, Instant> m_pausedUntil; ///< By origin.
};

/// For a 429.
Error registryBusyError(const QUrl &url, Duration wait);

} // namespace patchbay
