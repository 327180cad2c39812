#pragma once

#include <QRandomGenerator>
#include <QString>

#include <array>

namespace patchbay {

/// 256 bits that nobody can guess, as 64 hex digits.
inline QString randomToken()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(words.data()), sizeof(words)).toHex());
}

} // namespace patchbay
