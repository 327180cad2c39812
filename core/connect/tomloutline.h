#pragma once

#include "core/config/yaml/yamlvalue.h"
#include "core/connect/textnode.h"

namespace patchbay {

struct TomlDocument
{
    YamlValue root{};
    /// The headers and the pairs outside inline tables, in order. Each has its whole path as its key.
    std::vector<TextNode> statements{};
};

/// toml++ checks the text and gives its meaning. It does not say where a table ends, so the places are found here.
Result<TomlDocument> parseToml(const QByteArray &text);

} // namespace patchbay
