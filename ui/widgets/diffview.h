#pragma once

#include <QPlainTextEdit>

namespace patchbay {

/// A codeView() that colours lines as diffLines() marks them, and follows the theme.
QPlainTextEdit *diffView(const QString &name, const QString &accessibleName);

} // namespace patchbay
