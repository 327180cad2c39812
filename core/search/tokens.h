#pragma once

#include "core/base/bytes/rawjson.h"

namespace patchbay {

/// About how many tokens OpenAI's o200k tokenizer makes of a text. It takes one pass, and allocates nothing.
/// docs/development/performance.md has its error.
qsizetype estimateTokens(QByteArrayView utf8);

/// The same for what a model is sent of a tool: its name, description and input schema, as compact JSON. The server's
/// own spacing and `\u` escapes make no difference, since an agent writes the JSON again.
qsizetype toolTokens(const RawObject &definition);

/// How many more a tool takes under another name.
inline qsizetype renamingTokens(const QString &name, const QString &newName)
{
    return estimateTokens(newName.toUtf8()) - estimateTokens(name.toUtf8());
}

} // namespace patchbay
