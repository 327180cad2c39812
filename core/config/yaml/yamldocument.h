#pragma once

#include "core/base/result.h"
#include "core/config/yaml/yamlvalue.h"

#include <vector>

namespace patchbay {

/// A piece of YAML as it was written, with its place in the text.
struct YamlNode
{
    enum class Form { Plain, SingleQuoted, DoubleQuoted, BlockScalar, Alias, BlockList, FlowList, BlockMap, FlowMap };

    Form form = Form::Plain;
    qsizetype begin = 0; ///< In bytes. Includes an anchor or tag.
    qsizetype end = 0;   ///< Just past the last byte of content: never past a comment or a line break.
    QString anchor{};    ///< The name that it defines or, for an alias, refers to.
    YamlValue value{};
    std::vector<YamlNode> children{}; ///< A list's items; a map's keys and values, alternating.

    bool isMap() const { return form == Form::BlockMap || form == Form::FlowMap; }
    bool isList() const { return form == Form::BlockList || form == Form::FlowList; }
    bool isBlockCollection() const { return form == Form::BlockMap || form == Form::BlockList; }
    bool isFlowCollection() const { return form == Form::FlowMap || form == Form::FlowList; }
    bool isMergeKey() const { return form == Form::Plain && value.toText() == "<<"; }
};

struct YamlDocument
{
    QByteArray text;
    YamlNode root; ///< Null if the text holds nothing but comments.
};

/// Parses one UTF-8 document as strictly as Hermes does, within the config limits. An error names the line.
Result<YamlDocument> parseYaml(const QByteArray &text);

} // namespace patchbay
