#pragma once

#include "core/catalog/inputcollector.h"

namespace patchbay {

struct PackageCommand
{
    YamlValue config{};
    Runtime runtime{};
    QString package{};
};

/// The entry that starts one package of a server.json. The program comes from its `registryType`, never from its
/// `runtimeHint`. The result is of no use if `inputs` holds a refusal afterwards.
PackageCommand commandOfPackage(const Json &package, InputCollector &inputs);

} // namespace patchbay
