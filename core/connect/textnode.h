#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace patchbay {

/// A value of a config and its key, with their places in the text, in bytes.
struct TextNode
{
    enum class Form {
        Scalar,
        Map,
        List,
        Skipped, ///< A map or a list that was checked, but not taken apart.
        Header   ///< TOML's `[table]`, which has no value.
    };

    Form form = Form::Scalar;
    QStringList key{};   ///< None for a list's item, and several parts for a dotted key.
    qsizetype begin = 0; ///< Of the key, if there is one.
    qsizetype keyEnd = 0;
    qsizetype valueBegin = 0;
    qsizetype end = 0;
    QString text{}; ///< A scalar, without quotes and escapes.
    std::vector<TextNode> children{};

    /// Null if there is none.
    const TextNode *find(const QStringList &path) const
    {
        if (path.isEmpty())
            return this;
        const auto child = std::ranges::find(children, path.first(1), &TextNode::key);
        return child == children.end() ? nullptr : child->find(path.sliced(1));
    }
};

inline int lineAt(const QByteArray &text, qsizetype position)
{
    return int(QByteArrayView(text).first(std::min(position, text.size())).count('\n')) + 1;
}

inline Error errorOnLine(qint64 line, const Message &cause, ErrorKind kind = ErrorKind::BrokenConfig)
{
    return {kind, Message::tr("line %1: %2").arg(line).arg(cause)};
}

inline Error tooDeepOnLine(qint64 line, int limit)
{
    return errorOnLine(line, Message::tr("values are nested deeper than the limit of %1 levels.").arg(limit),
                       ErrorKind::OverLimit);
}

} // namespace patchbay
