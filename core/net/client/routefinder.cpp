#include "core/net/client/routefinder.h"

#include "core/base/workerpool.h"
#include "core/net/http/httptypes.h"

#include <QPointer>

namespace patchbay {

void RouteFinder::find(const QUrl &url, const NetworkSettings &settings, QObject *context, Callback<Route> done)
{
    if (isPlainRoute(url)) {
        done(findRoute(url, settings));
        return;
    }
    const QString origin = originOf(url);
    m_known.removeIf([](const Known &known) { return systemClock().since(known.found) > std::chrono::seconds(5); });
    for (const Known &known : std::as_const(m_known)) {
        if (known.origin == origin && known.settings == settings) {
            done(known.route);
            return;
        }
    }
    runInPool(
        context, [url, settings] { return findRoute(url, settings); },
        [finder = QPointer(this), origin, settings, done = std::move(done)](const Result<Route> &route) {
            if (route && finder)
                finder->m_known.append({origin, settings, *route, systemClock().now()});
            done(route);
        });
}

} // namespace patchbay
