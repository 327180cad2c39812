#pragma once

#include "core/config/yaml/yamldocument.h"

#include <QByteArray>

#include <optional>

/// Edits YAML text in place. Each function splices the fewest bytes it can, in the style of their surroundings, parses
/// the result and compares it with what was meant. If anything else would change, the edit is refused.
namespace patchbay {

/// The bytes that an edit changed, with a little of their surroundings. Reversed, it lets Undo bring back comments,
/// order and quoting, even after the file has changed elsewhere.
struct TextHunk
{
    qsizetype position = 0;
    QByteArray before{};
    QByteArray after{};

    static TextHunk between(const QByteArray &oldText, const QByteArray &newText);
    TextHunk reversed() const { return {position, after, before}; }

    /// Nothing if `text` does not hold the old bytes.
    std::optional<QByteArray> appliedTo(QByteArray text) const;
};

/// The document with `wanted` as its value.
Result<YamlDocument> editYaml(const YamlDocument &document, const YamlValue &wanted);

/// The document with the last key of `path` renamed.
Result<YamlDocument> renameYamlKey(const YamlDocument &document, const QStringList &path, const QString &newKey);

} // namespace patchbay
