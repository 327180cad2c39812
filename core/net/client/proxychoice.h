#pragma once

#include "core/base/result.h"
#include "core/config/entry/networksettings.h"

#include <QNetworkProxy>
#include <QUrl>

namespace patchbay {

struct ProxyChoice
{
    QNetworkProxy proxy = QNetworkProxy::NoProxy;
    Message description{}; ///< Which way, and why. Without credentials.
};

/// Loopback and NO_PROXY first; then the variable for the URL's scheme, ALL_PROXY, and the system's setting. Only the
/// last of these blocks.
Result<ProxyChoice> chooseProxy(const QUrl &url, const ProxySettings &settings);

/// Whether a NO_PROXY list covers the URL: by `*`, a host or its suffix, an address or a CIDR range, with or without a
/// port. No name is resolved.
bool isBypassed(const QUrl &url, const QString &list);

} // namespace patchbay
