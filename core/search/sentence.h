#pragma once

#include <QString>

namespace patchbay {

/// Where the first sentence of a description ends, after its full stop.
qsizetype firstSentenceEnd(QStringView description);

/// On one line of at most about 120 characters, and without a closing full stop.
QString firstSentence(const QString &description);

/// Without line breaks, and without the control and format characters that could hide text from a person.
QString visibleLine(const QString &text);

} // namespace patchbay
