#include "core/import/commandsnippet.h"

#include "core/base/text.h"

#include <QRegularExpression>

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
    static const QRegularExpression windowsPath(R"((^|=)([A-Za-z]:|\.\.?|~)\\[^\s"'\\])");
    // Typed for a Windows shell, where a backslash escapes nothing.
    if (word.contains(windowsPath) && !word.contains(u'"') && !word.contains(u'\''))
        return withBracedVariables(word);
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

bool isAssignment(const QString &word)
{
    return word.contains(QRegularExpression(R"(^[A-Za-z_]\w*=)"));
}

NamedValues takeAssignments(QStringList &words)
{
    NamedValues variables;
    while (words.size() > 1 && isAssignment(words.first())) {
        const QString assignment = words.takeFirst();
        variables.append({assignment.section(u'=', 0, 0), assignment.section(u'=', 1)});
    }
    return variables;
}

bool runsContainers(const QString &program)
{
    return QStringList{"docker", "podman", "nerdctl"}.contains(programName(program));
}

} // namespace patchbay
