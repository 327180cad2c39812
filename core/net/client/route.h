#pragma once

#include "core/net/client/proxychoice.h"

#include <QSslConfiguration>

#include <optional>

namespace patchbay {

/// The way to one origin.
struct Route
{
    ProxyChoice way{};
    std::optional<QSslConfiguration> tls{}; ///< Without one, the system's.
    /// Only requests with the same key may share a connection: one that was not verified, or that showed a
    /// certificate, must never serve another entry.
    QByteArray key{};
};

/// Blocks on the system's proxy setting and on certificate files, unless isPlainRoute().
Result<Route> findRoute(const QUrl &url, const NetworkSettings &settings);
bool isPlainRoute(const QUrl &url);

} // namespace patchbay
