#pragma once

#include "core/agents/agentscope.h"
#include "core/config/yaml/yamlvalue.h"

/// The format of `agents.yaml`. Nothing here touches a file.
namespace patchbay {

/// Whatever is not understood is an error that names its line, since a misspelt key would leave an access open.
Result<AgentsConfig> readAgentsYaml(const YamlValue &root);

/// In one spelling, so that two values are equal if they mean the same.
YamlValue agentsYamlOf(const AgentsConfig &config);

/// Where an access or an override stands in that value.
QStringList accessPath(const QString &agent);
QStringList overridePath(const QString &server, const QString &tool);

} // namespace patchbay
