#pragma once

#include <QUrl>

namespace patchbay {

/// Whether a browser may be given this: a well-formed http(s) address.
inline bool isWebLink(const QUrl &url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "https" || url.scheme() == "http");
}

inline bool isWebLink(const QString &link)
{
    return isWebLink(QUrl(link, QUrl::StrictMode));
}

} // namespace patchbay
