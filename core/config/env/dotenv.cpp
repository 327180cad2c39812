#include "core/config/env/dotenv.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/config/yaml/textlines.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

struct Statement
{
    int line = 0;
    qsizetype begin = 0;
    qsizetype end = 0; ///< Past its line break.
    qsizetype valueBegin = 0;
    qsizetype valueEnd = 0;
    QString name{}; ///< Empty if the line cannot be read.
    QString value{};
};

QByteArray unescaped(const QByteArray &quoted)
{
    const char quote = quoted.front();
    const QByteArray escapes = quote == '"' ? "\\\"'abfnrtv" : "\\'";
    const QByteArray meanings = quote == '"' ? "\\\"'\a\b\f\n\r\t\v" : "\\'";
    const QByteArray inner = quoted.sliced(1, quoted.size() - 2).replace("\r\n", "\n");
    QByteArray bytes;
    for (qsizetype i = 0; i < inner.size(); ++i) {
        const qsizetype escape = inner[i] == '\\' && i + 1 < inner.size() ? escapes.indexOf(inner[i + 1]) : -1;
        bytes += escape < 0 ? inner[i] : meanings[escape];
        i += escape >= 0;
    }
    return bytes;
}

QList<Statement> statementsOf(const QByteArray &text)
{
    static const QRegularExpression assignment(
        R"((?:export[ \t]+)?(?|'([^'\r\n]+)'|([^=#'\s][^=#\s]*))[ \t]*=[ \t]*+)"
        R"((?|("(?:[^"\\]++|\\[\s\S])*+"|'(?:[^'\\]++|\\[\s\S])*+')[ \t]*(?:#[^\r\n]*)?)"
        R"(|(?!["'])((?:[^ \t\r\n]++|[ \t]++(?![#\r\n]|\z))*+)[^\r\n]*)(?=[\r\n]|\z))");
    // One character for each byte, so that positions are the file's own.
    const QString bytes = QString::fromLatin1(text);
    const TextLines lines(text);
    QList<Statement> statements;
    int line = 1;
    for (qsizetype begin = lines.lineStart(contentStartOf(text)); begin < text.size();) {
        Statement statement{line, begin, lines.nextLineStart(begin)};
        if (!lines.endsLine(begin)) {
            const QRegularExpressionMatch match = assignment.match(
                bytes, lines.skipSpaces(begin), QRegularExpression::NormalMatch,
                QRegularExpression::AnchorAtOffsetMatchOption | QRegularExpression::DontCheckSubjectStringMatchOption);
            if (const QByteArray value = match.captured(2).toLatin1(); match.hasMatch() && value.isValidUtf8()) {
                statement.name = QString::fromUtf8(match.captured(1).toLatin1());
                statement.value =
                    decodedValue(value.startsWith('"') || value.startsWith('\'') ? unescaped(value) : value);
                statement.valueBegin = match.capturedStart(2);
                statement.valueEnd = match.capturedEnd(2);
                statement.end = lines.nextLineStart(match.capturedEnd());
            }
            statements.append(statement);
        }
        for (; begin < statement.end; begin = lines.nextLineStart(begin))
            ++line;
    }
    return statements;
}

QByteArray quotedIfNeeded(QString value)
{
    static const QRegularExpression bare(R"(^[\w./:@+=,-]+\z)");
    if (bare.match(value).hasMatch())
        return value.toUtf8();
    return '"' + value.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n").replace(u'\r', "\\r").toUtf8()
           + '"';
}

QRegularExpressionMatchIterator dotEnvReferenceMatches(const QString &typed)
{
    static const QRegularExpression reference(R"(\$\{([^}:]*)(?::-([^}]*))?\})");
    return reference.globalMatch(typed);
}

} // namespace

Result<Variables> DotEnv::interpolated(Environment outside) const
{
    outside.dotEnv.clear();
    qsizetype room = limits::configBytes;
    for (const auto &[name, typed] : assignments) {
        QString value;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : dotEnvReferenceMatches(typed)) {
            const QString filling = outside.value(match.captured(1)).value_or(match.captured(2));
            room -= filling.size();
            if (room < 0)
                return Error{ErrorKind::OverLimit,
                             Message::tr("The references in .env make %1 larger than the limit of %2 MiB.")
                                 .arg(name)
                                 .arg(limits::configBytes / limits::mebibyte)};
            value += typed.sliced(copied, match.capturedStart() - copied) + filling;
            copied = match.capturedEnd();
        }
        outside.dotEnv.insert(name, value + typed.sliced(copied));
    }
    return outside.dotEnv;
}

DotEnv parseDotEnv(const QByteArray &text)
{
    DotEnv dotEnv;
    for (const Statement &statement : statementsOf(text)) {
        if (statement.name.isEmpty()) {
            dotEnv.unreadableLines.append(statement.line);
            continue;
        }
        dotEnv.startsWithMarkedName |= statement.line == 1 && contentStartOf(text) > 0;
        dotEnv.variables.insert(statement.name, statement.value);
        dotEnv.assignments.append({statement.name, statement.value});
    }
    return dotEnv;
}

bool isDotEnvName(const QString &name)
{
    static const QRegularExpression usual(R"(^[A-Za-z_][\w.-]{0,255}\z)");
    return usual.match(name).hasMatch();
}

QStringList dotEnvReferences(const QString &typed)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : dotEnvReferenceMatches(typed))
        names.append(match.captured(1));
    return names;
}

Result<QByteArray> withDotEnvVariable(const QByteArray &text, const QString &name, const std::optional<QString> &value)
{
    TextLines lines(text);
    bool found = false;
    qsizetype place = lines.size();
    for (const Statement &statement : statementsOf(text)) {
        if (dotEnvReferences(statement.value).contains(name))
            place = std::min(place, statement.begin);
        if (statement.name != name)
            continue;
        found = true;
        if (value)
            lines.replace(statement.valueBegin, statement.valueEnd,
                          quotedIfNeeded(*value) + (lines.at(statement.valueEnd) == '#' ? " " : ""));
        else
            lines.erase(statement.begin, statement.end);
    }
    if (value && !found)
        lines.insertLines(place, {name.toUtf8() + '=' + quotedIfNeeded(*value)});

    const QByteArray edited = lines.result();
    DotEnv wanted = parseDotEnv(text);
    if (value)
        wanted.variables.insert(name, *value);
    else
        wanted.variables.remove(name);
    const DotEnv read = parseDotEnv(edited);
    if (read.variables == wanted.variables)
        return edited;
    wanted.unreadableLines.removeIf([&](int line) { return read.unreadableLines.contains(line); });
    return Error{ErrorKind::EditRefused,
                 Message::tr("Line %1 of .env leaves a quote open, which would swallow “%2”. Close it, then try again.")
                     .arg(wanted.unreadableLines.value(0))
                     .arg(name)};
}

} // namespace patchbay
