#pragma once

#include "core/config/env/environment.h"
#include "core/config/yaml/yamlvalue.h"

#include <QStringList>

namespace patchbay {

/// The proxy variables. Each is empty if it is unset.
struct ProxySettings
{
    QString http{};
    QString https{};
    QString all{};
    QString bypass{};

    bool operator==(const ProxySettings &) const = default;
};

struct TlsSettings
{
    bool verify = true;
    QString caFile{};
    QStringList
        companyCaFiles{}; ///< Named by variables, which other programs read too. One that is missing is no error.
    QString certificateFile{};
    QString keyFile{};
    QString keyPassword{};

    bool operator==(const TlsSettings &) const = default;
};

/// How a server is reached. The requests of its sign-in go by the same settings.
struct NetworkSettings
{
    ProxySettings proxy{};
    TlsSettings tls{};

    bool operator==(const NetworkSettings &) const = default;
};

/// `entry` has its variables expanded.
NetworkSettings readNetworkSettings(const YamlValue &entry, const Environment &environment);

} // namespace patchbay
