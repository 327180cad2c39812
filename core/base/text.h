#pragma once

#include <QString>

namespace patchbay {

/// A value from inside a file. QString::fromUtf8 would take a leading U+FEFF for a file's mark, and drop it.
QString decodedValue(QByteArrayView utf8);

/// One line of at most `length` characters. It is cut between words, so that it never ends in half of a secret
/// that redaction would then miss.
QString excerpt(const QString &text, qsizetype length);

/// Without terminal escape sequences and control characters, which could restyle a terminal or hide text.
QString withoutControls(QString text);

/// One word for a shell, be that a POSIX one, fish or csh. A leading `~/` keeps its meaning.
QString quotedForShell(const QString &word);

/// The first hex digits of the text's SHA-256.
QString shortHash(const QString &text, qsizetype digits = 8);

/// The candidate that `word` is most likely a misspelling of, or an empty string.
QString nearMiss(const QString &word, const QStringList &candidates);

} // namespace patchbay
