#pragma once

#include <QRandomGenerator>
#include <QString>
#include <QUrl>

#include <array>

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
/// Whether a command names a file, instead of a program to search for.
bool isPath(const QString &command);
/// The command without its folder and without a suffix such as `.exe`, whichever system it was written for.
QString programName(QString command);

/// The first hex digits of the text's SHA-256.
QString shortHash(const QString &text, qsizetype digits = 8);

/// The candidate that `word` is most likely a misspelling of, or an empty string.
QString nearMiss(const QString &word, const QStringList &candidates);

/// 256 bits that nobody can guess, as 64 hex digits.
inline QString randomToken()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(words.data()), sizeof(words)).toHex());
}

/// Whether a browser may be given this: a well-formed http(s) address.
inline bool isWebLink(const QUrl &url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "https" || url.scheme() == "http");
}

inline bool isWebLink(const QString &link)
{
    return isWebLink(QUrl(link, QUrl::StrictMode));
}

} // namespace patchbay
