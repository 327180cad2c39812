#pragma once

#include "core/connect/textnode.h"

namespace patchbay {

struct JsonDialect
{
    bool allowsComments = false;
    bool allowsTrailingCommas = false;
    QStringList openedKeys{}; ///< The root's other maps and lists are only checked, which costs no memory.
};

/// In linear time. A text without a value gives a scalar that ends at 0. `known` are skipped values of an earlier text,
/// in order, which need no check if they come again.
Result<TextNode> outlineJson(const QByteArray &text, const JsonDialect &dialect, const QList<QByteArrayView> &known);

} // namespace patchbay
