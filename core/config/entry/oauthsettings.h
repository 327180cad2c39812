#pragma once

#include "core/base/clock.h"
#include "core/config/yaml/yamlvalue.h"

#include <QStringList>

#include <optional>

namespace patchbay {

/// An entry's `oauth` section.
struct OAuthSettings
{
    QString clientId{};
    QString clientSecret{};
    QString clientAuthMethod{};
    QString clientName = QStringLiteral("Patchbay");
    QString clientMetadataUrl{}; ///< Empty if no Client ID Metadata Document is to be used.
    QStringList scopes{};
    bool prefersDeviceCode = false;
    bool usesClientCredentials = false; ///< The id and the secret get the tokens, and no person takes part.
    bool assumesPkce = false;           ///< The provider supports S256, though its metadata lists no method.
    QString userAgent{};
    Duration timeout = std::chrono::seconds(300);

    QString redirectHost{};
    quint16 redirectPort = 0;
    QString redirectUri{};

    QString issuer{};                  ///< Accepted in the metadata, wherever that was found.
    std::optional<QString> resource{}; ///< Overrides the `resource` parameter. An empty one leaves it out.

    bool operator==(const OAuthSettings &) const = default;
};

/// The keys that the remedies of a failed sign-in set. Those without a value stay as they are.
struct OAuthChange
{
    std::optional<QString> clientId{};
    std::optional<QString> clientSecret{}; ///< Goes to `.env`. An empty one removes the key.
    std::optional<QString> clientName{};
    std::optional<QString> redirectHost{};
    std::optional<quint16> redirectPort{};
    bool assumesPkce = false;

    void serialize(auto &wire)
    {
        wire("clientId", clientId, "clientSecret", clientSecret, "clientName", clientName, "redirectHost", redirectHost,
             "redirectPort", redirectPort, "assumesPkce", assumesPkce);
    }
};

} // namespace patchbay
