#include "core/engine/catalog/registrycache.h"

#include "core/net/http/httptypes.h"

namespace patchbay {

std::optional<Result<RegistryPage>> RegistryCache::find(const QUrl &url, Instant now) const
{
    for (const Page &page : m_pages) {
        if (page.url == url && page.expiry > now)
            return Result<RegistryPage>(page.page);
    }
    if (const Instant until = m_pausedUntil.value(originOf(url), now); until > now)
        return Result<RegistryPage>(registryBusyError(url, std::chrono::ceil<std::chrono::seconds>(until - now)));
    return std::nullopt;
}

void RegistryCache::remember(const QUrl &url, const Result<RegistryPage> &answer, Instant now)
{
    constexpr qsizetype maxPages = 32;
    constexpr std::chrono::minutes lifetime(5);
    m_pages.removeIf([&](const Page &page) { return page.expiry <= now || page.url == url; });
    m_pausedUntil.removeIf([&](const auto &pause) { return pause.value() <= now; });
    if (answer)
        m_pages.append({url, *answer, now + lifetime});
    else if (answer.error().retryAfter > Duration::zero())
        m_pausedUntil.insert(originOf(url), now + answer.error().retryAfter);
    if (m_pages.size() > maxPages)
        m_pages.removeFirst();
}

Error registryBusyError(const QUrl &url, Duration wait)
{
    const Message cause = wait > Duration::zero()
                              ? Message::tr("The registry at %1 has had too many requests (429). Try again in %2 s.")
                              : Message::tr("The registry at %1 has had too many requests (429). Try again later.");
    return {ErrorKind::Http, cause.arg(originOf(url)).arg(secondsText(wait)), {}, wait};
}

} // namespace patchbay
