#pragma once

#include "core/config/yaml/yamldocument.h"

namespace patchbay {

/// The habits of the place where new YAML is to go.
struct YamlStyle
{
    int mapIndent = 2;
    int listIndent = 2; ///< From a key to its dashes. PyYAML writes 0.
    bool inFlow = false;
    YamlNode::Form quotes = YamlNode::Form::Plain; ///< For text values. Plain: only where needed.
    YamlNode::Form keyQuotes = YamlNode::Form::Plain;

    /// This style, changed to match whatever `node` has an example of.
    [[nodiscard]] YamlStyle followedInto(const YamlNode &node, const class TextLines &lines) const;
};

/// Whether `value` is written on the line of its key.
bool fitsOnKeyLine(const YamlValue &value);

QByteArray emitKey(const QString &key, const YamlStyle &style);
/// A scalar, or a collection in flow style.
QByteArray emitInline(const YamlValue &value, const YamlStyle &style);

/// These give lines without line breaks, in block style.
QByteArrayList emitMember(const QString &key, const YamlValue &value, int column, const YamlStyle &style);
QByteArrayList emitItem(const YamlValue &value, int column, const YamlStyle &style);
/// The lines under a key that stands at `keyColumn`.
QByteArrayList emitBelowKey(const YamlValue &value, int keyColumn, const YamlStyle &style);

/// A map as a document of its own.
QByteArray yamlTextOf(const YamlValue &map);

} // namespace patchbay
