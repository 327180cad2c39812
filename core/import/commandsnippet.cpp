#include "core/import/commandsnippet.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

Error refusal(const Message &cause)
{
    return {ErrorKind::BadInput, cause};
}

QString withBracedVariables(QString text)
{
    return text.replace(QRegularExpression(R"((?<!\\)\$([A-Za-z_]\w*))"), "${\\1}");
}

QString unquoted(const QString &word)
{
    static const QRegularExpression part(R"re('([^']*)'|"((?:[^"\\]|\\.)*+)"|\\(.)|[^'"\\]+)re",
                                         QRegularExpression::DotMatchesEverythingOption);
    QString text;
    for (const QRegularExpressionMatch &match : part.globalMatch(word)) {
        if (match.hasCaptured(2))
            text += withBracedVariables(match.captured(2)).replace(QRegularExpression(R"(\\(["\\$`]))"), "\\1");
        else
            text += match.lastCapturedIndex() > 0 ? match.captured(match.lastCapturedIndex())
                                                  : withBracedVariables(match.captured());
    }
    return text;
}

bool isAssignment(const QString &word)
{
    return word.contains(QRegularExpression(R"(^[A-Za-z_]\w*=)"));
}

void putPair(Json &map, const QString &text, QChar separator)
{
    map[text.section(separator, 0, 0).trimmed().toStdString()] = text.section(separator, 1).trimmed();
}

void putTarget(Json &entry, const QStringList &words)
{
    if (words.size() == 1 && words.first().contains(QRegularExpression("^https?://"))) {
        entry["url"] = words.first();
    } else if (!words.isEmpty()) {
        entry["command"] = words.first();
        entry["args"] = std::vector<QString>(words.begin() + 1, words.end());
    }
}

Status takeOption(Json &entry, QStringList &words)
{
    const QString word = words.takeFirst();
    const QString option = word.section(u'=', 0, 0);
    const QString value = word.contains(u'=') ? word.section(u'=', 1) : words.isEmpty() ? QString() : words.takeFirst();
    if (option == "-e" || option == "--env") {
        putPair(entry["env"], value, u'=');
        while (isAssignment(words.value(0)))
            putPair(entry["env"], words.takeFirst(), u'=');
    } else if (option == "-H" || option == "--header") {
        putPair(entry["headers"], value, u':');
    } else if (option == "-t" || option == "--transport") {
        entry["type"] = value;
    } else if (option == "--url" || option == "--bearer-token-env-var") {
        entry[option.sliced(2).replace(u'-', u'_').toStdString()] = value;
    } else if (option != "-s" && option != "--scope") {
        return refusal(
            Message::tr(
                "Patchbay does not know the option “%1”. Remove it or, if it is the server’s, put “--” before the command.")
                .arg(option));
    }
    return Done{};
}

Result<Json> namedEntryFor(QStringList words)
{
    Json entry = Json::object();
    QStringList operands;
    const auto hasReachedCommand = [&] { return operands.size() == 2 && !operands.last().contains("://"); };
    while (!words.isEmpty() && words.first() != "--" && !hasReachedCommand()) {
        if (!words.first().startsWith(u'-'))
            operands.append(words.takeFirst());
        else if (const Status taken = takeOption(entry, words); !taken)
            return taken.error();
    }
    operands += words.mid(words.value(0) == "--" ? 1 : 0);
    putTarget(entry, operands.mid(1));
    return Json{{operands.value(0).toStdString(), std::move(entry)}};
}

} // namespace

Result<QStringList> shellWords(const QString &text)
{
    // `<like this>` is a placeholder, not a redirection.
    static const QRegularExpression token(
        R"re(#[^\n]*|((?:'[^']*'|"(?:[^"\\]|\\.)*+"|\\.|<\w[^<>\n]*>|[^\s'"\\|&;<>()`]|&(?=\w+=))++)|(\S))re",
        QRegularExpression::DotMatchesEverythingOption);
    const QString line = QString(text).remove("\\\n").remove(QRegularExpression(R"(^\s*\$\s+)"));
    QStringList words;
    qsizetype lastEnd = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(line)) {
        if (match.captured(2) == "\"" || match.captured(2) == "'")
            return refusal(Message::tr("A quote is not closed. Check that all of the command was copied."));
        if (match.hasCaptured(2) || match.captured().contains(QRegularExpression(R"(^[^']*(\$\(|`))")))
            return refusal(
                Message::tr(
                    "The command needs a shell, for its “%1”. Give the server’s own command alone, with the values written out.")
                    .arg(match.hasCaptured(2) ? match.captured(2) : "$(…)"));
        if (!match.hasCaptured(1))
            continue;
        if (!words.isEmpty() && line.sliced(lastEnd, match.capturedStart() - lastEnd).contains(u'\n'))
            return refusal(Message::tr("That is more than one command. Give the one that starts the server."));
        words.append(unquoted(match.captured(1)));
        lastEnd = match.capturedEnd();
    }
    return words;
}

Result<Json> entryForCommand(QStringList words)
{
    if (QStringList{"claude", "codex"}.contains(words.value(0)) && words.mid(1, 2) == QStringList{"mcp", "add"})
        return namedEntryFor(words.mid(3));
    Json entry = Json::object();
    while (isAssignment(words.value(0)))
        putPair(entry["env"], words.takeFirst(), u'=');
    putTarget(entry, words);
    return entry;
}

} // namespace patchbay
