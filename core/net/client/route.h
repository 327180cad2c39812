#pragma once

#include "core/base/clock.h"
#include "core/net/client/proxychoice.h"

#include <QObject>
#include <QSslConfiguration>

#include <optional>

namespace patchbay {

/// The proxy and the TLS settings for one origin.
struct Route
{
    ProxyChoice proxyChoice{};
    std::optional<QSslConfiguration> tls{}; ///< Without one, the system's.
    /// Only requests with the same key may share a connection: one that was not verified, or that showed a
    /// certificate, must never serve another entry.
    QByteArray key{};
};

/// Blocks on the system's proxy setting and on certificate files, unless isPlainRoute().
Result<Route> findRoute(const QUrl &url, const NetworkSettings &settings);
bool isPlainRoute(const QUrl &url);

/// Finds routes on the worker pool, and remembers each for a few seconds, so that a changed network or a renewed
/// certificate is still noticed.
class RouteFinder : public QObject
{
    Q_OBJECT
public:
    /// An error never comes from within the call.
    void find(const QUrl &url, const NetworkSettings &settings, QObject *context, Callback<Route> done);

private:
    struct Known
    {
        QString origin;
        NetworkSettings settings;
        Route route;
        Instant found;
    };

    QList<Known> m_known;
};

} // namespace patchbay
