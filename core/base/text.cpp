#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <numeric>

namespace patchbay {
namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i)
            diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter != to[i - 1])}));
    }
    return row.back();
}

} // namespace

QString decodedValue(QByteArrayView utf8)
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(utf8);
}

QString excerpt(const QString &text, qsizetype length)
{
    const QString line = withoutControls(text.left(length * 16)).simplified();
    if (line.size() <= length && text.size() <= length * 16)
        return line;
    const auto isBoundary = [](QChar character) {
        return QStringView(u" \"',;<>").contains(character) || (character >= u'\u3000' && character <= u'\u9fff');
    };
    qsizetype end = std::max<qsizetype>(0, std::min(length, line.size() - 1));
    while (end > 0 && !isBoundary(line[end]))
        --end;
    return line.left(end) + u'…';
}

QString withoutControls(QString text)
{
    static const QRegularExpression control(
        R"(\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[\x00-\x08\x0b-\x1f\x7f-\x9f\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    const auto isPlainAscii = [](QChar character) { return character >= u' ' && character <= u'~'; };
    return std::ranges::all_of(std::as_const(text), isPlainAscii) ? text : text.remove(control);
}

QString quotedForShell(const QString &word)
{
    static const QRegularExpression plain(R"(\A(\w|/|--)[\w./-]*\z)");
    // These are not plain text within single quotes in every shell, so they stand outside.
    static const QRegularExpression special(R"((['\\!]))");
    const qsizetype bare = word.startsWith("~/") ? 2 : 0;
    return plain.match(word).hasMatch()
               ? word
               : word.first(bare) + u'\'' + word.sliced(bare).replace(special, R"('\\1')") + u'\'';
}

bool isPath(const QString &command)
{
    return command.contains(u'/') || command.contains(QDir::separator());
}

QString programName(QString command)
{
    static const QRegularExpression around(R"((?i)^.*[/\\]|\.(exe|cmd|bat)$)");
    return command.remove(around);
}

QString shortHash(const QString &text, qsizetype digits)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().first(digits));
}

QString nearMiss(const QString &word, const QStringList &candidates)
{
    const auto folded = [](const QString &text) { return text.toLower().remove(u'_').remove(u'-').remove(u' '); };
    const QString typed = folded(word);
    QString nearest;
    qsizetype tolerance = typed.size() < 6 ? 1 : 2;
    for (const QString &candidate : candidates) {
        const QString known = folded(candidate);
        if (std::abs(known.size() - typed.size()) > tolerance)
            continue;
        if (const qsizetype distance = editDistance(typed, known); distance <= tolerance) {
            nearest = candidate;
            tolerance = distance - 1;
        }
    }
    return nearest;
}

} // namespace patchbay
