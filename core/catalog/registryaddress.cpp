#include "core/catalog/registryaddress.h"

#include "core/base/text.h"

namespace patchbay {

Result<QUrl> registryAddress(const QString &text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!isWebLink(url) || !url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        return Error{
            ErrorKind::BadInput,
            Message::tr("A registry’s URL must start with https:// or http://, and have no password, “?” or “#”.")};
    return url;
}

} // namespace patchbay
