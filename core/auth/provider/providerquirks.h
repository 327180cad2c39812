#pragma once

#include "core/net/http/formencoding.h"

#include <QUrl>

namespace patchbay {

/// What one provider needs beyond the specification. All such cases are rows of the table in providerquirks.cpp.
struct Provider
{
    QString name{};
    QString host{}; ///< Of its MCP server, or of its issuer.
    FormFields authorizationParameters{};
    QString defaultScope{};
    QString clientAuthMethod{};
    bool mayOmitIssuer = false;     ///< From a callback, although its metadata promises one.
    bool limitsClientNames = false; ///< It answers a registration under any other name with 403.
};

/// One with no special cases, if no row matches.
Provider providerFor(const QUrl &server, const QString &issuer);

} // namespace patchbay
