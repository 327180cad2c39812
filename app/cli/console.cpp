#include "app/cli/console.h"

#include "core/base/text.h"
#include "core/platform/standardstreams.h"

#include <QRegularExpression>

#include <cstdio>

namespace patchbay::console {
namespace {

QString outputError;

bool writeLine(FILE *stream, const QByteArray &bytes)
{
    const QByteArray line = bytes + '\n';
    const bool written =
        std::fwrite(line.constData(), 1, line.size(), stream) == size_t(line.size()) && std::fflush(stream) == 0;
    if (!written && stream == stdout && !hasReaderLeft())
        outputError = qt_error_string();
    return written;
}

/// How many terminal cells the text takes.
qsizetype widthOf(const QString &text)
{
    const auto isWide = [](QChar character) {
        const QChar::Script script = character.script();
        return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana
               || script == QChar::Script_Hangul;
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

} // namespace

bool print(const QString &line)
{
    return writeLine(stdout, withoutControls(line).toUtf8());
}

void printJson(const QByteArray &json)
{
    // JSON allows these in a string, where a terminal would act on them.
    static const QRegularExpression control(R"([\x{7f}-\x{9f}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    const QString text = QString::fromUtf8(json);
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : control.globalMatch(text)) {
        escaped += text.sliced(done, match.capturedStart() - done)
                   + QString("\\u%1").arg(uint(text[match.capturedStart()].unicode()), 4, 16, QChar(u'0'));
        done = match.capturedEnd();
    }
    writeLine(stdout, (escaped + text.sliced(done)).toUtf8());
}

Status outputStatus()
{
    if (outputError.isEmpty())
        return Done{};
    return Error{ErrorKind::File, Message::tr("Cannot write the output: %1.").arg(outputError)};
}

void printJson(const Json &document)
{
    printJson(dumpJson(document, JsonLayout::Indented));
}

void printTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column].simplified()));
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = row[column].simplified();
            line += column + 1 < row.size() ? cell + QString(widths[column] - widthOf(cell) + 2, u' ') : cell;
        }
        while (line.endsWith(u' '))
            line.chop(1);
        lines.append(line);
    }
    print(lines.join(u'\n'));
}

void note(const QString &line)
{
    writeLine(stderr, withoutControls(line).toUtf8());
}

void printError(const Error &error)
{
    note("patchbay-cli: " + error.message.toString().trimmed());
    if (!error.detail.isEmpty() && !error.message.toString().contains(error.detail))
        note("  " + QString(error.detail).replace(u'\n', "\n  "));
}

} // namespace patchbay::console
