#pragma once

#include <QByteArray>

#include <optional>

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

} // namespace patchbay
